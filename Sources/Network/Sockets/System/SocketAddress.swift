import CLinux
import Glibc
import LiftboardSystem

/// An IPv4 or IPv6 address with a port.
package struct SocketAddress: Sendable {
  private var storage = sockaddr_storage()
  private var length = socklen_t(MemoryLayout<sockaddr_storage>.size)

  /// The addresses of a name or a literal. Looking up a name blocks, so keep it off the loops.
  package static func resolve(_ host: String, port: UInt16) throws(SystemError) -> [SocketAddress] {
    var hints = addrinfo()
    hints.ai_socktype = Int32(SOCK_STREAM.rawValue)
    var first: UnsafeMutablePointer<addrinfo>?
    let status = getaddrinfo(host, String(port), &hints, &first)
    guard status == 0, let first else { throw SystemError(String(cString: gai_strerror(status))) }
    defer { freeaddrinfo(first) }

    var addresses: [SocketAddress] = []
    for entry in sequence(first: first, next: { $0.pointee.ai_next }) {
      var address = SocketAddress()
      address.fill { pointer, length in
        length.pointee = entry.pointee.ai_addrlen
        memcpy(pointer, entry.pointee.ai_addr, Int(length.pointee))
      }
      if !addresses.contains(where: { $0.host == address.host }) { addresses.append(address) }
    }
    return addresses
  }

  var family: Int32 { Int32(storage.ss_family) }

  /// The address as digits, without brackets.
  package var host: String {
    var buffer = [CChar](repeating: 0, count: Int(NI_MAXHOST))
    _ = withPointer { getnameinfo($0, $1, &buffer, socklen_t(NI_MAXHOST), nil, 0, NI_NUMERICHOST) }
    return String(decoding: buffer.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
  }

  /// Both families keep the port at the same offset.
  package var port: UInt16 {
    get {
      withUnsafeBytes(of: storage) { UInt16(bigEndian: $0.load(as: sockaddr_in.self).sin_port) }
    }
    set {
      fill { pointer, _ in
        pointer.withMemoryRebound(to: sockaddr_in.self, capacity: 1) {
          $0.pointee.sin_port = newValue.bigEndian
        }
      }
    }
  }

  func withPointer<Result>(_ body: (UnsafePointer<sockaddr>, socklen_t) -> Result) -> Result {
    withUnsafePointer(to: storage) {
      $0.withMemoryRebound(to: sockaddr.self, capacity: 1) { body($0, length) }
    }
  }

  mutating func fill(
    _ body: (UnsafeMutablePointer<sockaddr>, UnsafeMutablePointer<socklen_t>) -> Void
  ) {
    withUnsafeMutablePointer(to: &storage) {
      $0.withMemoryRebound(to: sockaddr.self, capacity: 1) { body($0, &length) }
    }
  }
}
