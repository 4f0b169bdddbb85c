import LiftboardCrypto
import LiftboardSockets
import LiftboardStorage
import LiftboardSystem

extension ServerSettings {
  /// How the server is listed in the database. It can block, to look up this machine's name.
  func membership(listeningOn socket: Socket, log: Log) -> Cluster.Membership {
    let local = socket.localAddress
    var reachable = self
    if listensEverywhere {
      let own = (try? SocketAddress.resolve(ThisMachine.name, port: local.port)) ?? []
      let hosts = own.compactMap { IPAddress($0.host) }.filter { $0.isIPv4 || host == "::" }
      let outer = hosts.first { !$0.isLoopback }
      reachable.host = outer?.description ?? host
      if outer == nil, advertisedURL == nil {
        log.warning("Servers on other machines cannot reach this one until it has --advertise.")
      }
    }
    return Cluster.Membership(
      address: advertisedURL ?? reachable.address(port: local.port),
      socket: "\(ThisMachine.networkID ?? Secret.key()) \(local.host) \(local.port)")
  }
}
