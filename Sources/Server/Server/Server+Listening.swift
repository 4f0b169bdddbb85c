import Glibc
import LiftboardSockets
import LiftboardSystem

extension Server {
  static func loadCertificate(of settings: ServerSettings) throws(StartError) -> TLSContext? {
    guard let certificate = settings.certificate else { return nil }
    do {
      return try TLSContext(certificateFile: certificate.file, keyFile: certificate.keyFile)
    } catch {
      throw StartError(description: "Cannot use the certificate: \(error).")
    }
  }

  /// Listens on every address of the host that this machine has, all on one port.
  static func listen(on host: String, port: UInt16) throws(StartError) -> [Socket] {
    var sockets: [Socket] = []
    do throws(SystemError) {
      var absence = SystemError(code: EADDRNOTAVAIL)
      for var address in try SocketAddress.resolve(host, port: port) {
        address.port = sockets.first?.localAddress.port ?? port
        do {
          sockets.append(try Socket.listening(on: address))
        } catch {
          guard [EADDRNOTAVAIL, EAFNOSUPPORT].contains(error.code) else { throw error }
          absence = error
        }
      }
      guard !sockets.isEmpty else { throw absence }
      return sockets
    } catch {
      for socket in sockets { socket.close() }
      let hint = [EADDRINUSE, EACCES].contains(error.code) ? " Choose another with --port." : ""
      throw StartError(description: "Cannot listen on \(host) port \(port): \(error).\(hint)")
    }
  }
}
