import LiftboardAccounts
import LiftboardCore
import LiftboardHost
import LiftboardOutgoing
import LiftboardSockets
import LiftboardStorage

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

  package struct Mail: Sendable {
    let client: SMTPClient
    let from: Mailbox
    /// How long a notice stays unread before it is mailed.
    let delaySeconds: Int

    package init(client: SMTPClient, from: Mailbox, delaySeconds: Int) {
      self.client = client
      self.from = from
      self.delaySeconds = delaySeconds
    }
  }

  package var dataFolder: String
  /// Nil for the data folder.
  package var files: FileLocation?
  /// Nil for the SQLite database in the data folder.
  package var database: PostgresAddress?
  package var host = "127.0.0.1"
  /// 0 takes any that is free.
  package var port: UInt16 = 8080
  /// Where people reach the server, with no slash at the end, if that is not where it listens.
  package var baseURL: String?
  /// Where other servers reach this one, if that is not where it listens.
  package var advertisedURL: String?
  package var certificate: Certificate?
  /// Nil for the one that is kept in the data folder.
  package var adminKey: String?
  package var hosting = HostContext.Settings()
  package var memoryBudget = Limits.memoryBudgetBytes
  package var boardQuota = Limits.boardFileBytes
  package var addressConnections = Limits.addressConnections
  package var trustedProxies: [IPRange] = []
  /// Where webhooks may lead.
  package var outgoing = AddressPolicy(allowing: [])
  package var signOn: OpenIDSettings?
  package var mail: Mail?
  /// Certificates to trust when the server is the client.
  package var caFile: String?

  package init(dataFolder: String) { self.dataFolder = dataFolder }

  package var adminKeyWarning: String? {
    guard let adminKey, adminKey.utf8.count < 20 else { return nil }
    return
      "LIFTBOARD_ADMIN_KEY is short enough to be guessed. Give it 20 random characters or more."
  }

  var listensEverywhere: Bool { ["0.0.0.0", "::"].contains(host) }

  /// Where it listens, such as `http://127.0.0.1:8080`.
  package func address(port: UInt16) -> String {
    let name = listensEverywhere ? "localhost" : host
    return
      "\(certificate == nil ? "http" : "https")://\(name.contains(":") ? "[\(name)]" : name):\(port)"
  }
}
