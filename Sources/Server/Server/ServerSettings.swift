import LiftboardCore
import LiftboardHost
import LiftboardSockets

/// How a server is to run. `liftboard serve --help` describes each of these.
package struct ServerSettings: Sendable {
  package struct Certificate: Sendable {
    let file: String
    let keyFile: String

    package init(file: String, keyFile: String) {
      self.file = file
      self.keyFile = keyFile
    }
  }

  package var dataFolder: String
  package var host = "127.0.0.1"
  /// 0 takes any that is free.
  package var port: UInt16 = 8080
  /// Where people reach the server, with no slash at the end, if that is not where it listens.
  package var baseURL: String?
  package var certificate: Certificate?
  /// Nil for the one that is kept in the data folder.
  package var adminKey: String?
  package var hosting = HostContext.Settings()
  package var memoryBudget = Limits.memoryBudgetBytes
  package var boardQuota = Limits.boardFileBytes
  package var addressConnections = Limits.addressConnections
  package var trustedProxies: [IPRange] = []

  package init(dataFolder: String) { self.dataFolder = dataFolder }
}
