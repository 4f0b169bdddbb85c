import CLinux
import Glibc
import LiftboardSystem

/// How a read or a write went.
enum Transfer: Equatable {
  case moved(Int)
  /// Try again when the socket is ready for this. Under TLS, a read can need a write.
  case blocked(until: Readiness)
  case ended
  case failed(SystemError)
}

/// A non-blocking TCP socket. Whoever holds it must ``close()`` it.
package struct Socket: Sendable {
  private static let flags = Int32(SOCK_NONBLOCK.rawValue | SOCK_CLOEXEC.rawValue)
  /// The kernel would otherwise queue megabytes of stale presence for a client that is behind.
  private static let unsentLimit: Int32 = 128 << 10

  let descriptor: Int32

  package static func listening(on address: SocketAddress) throws(SystemError) -> Socket {
    try make(for: address) { socket throws(SystemError) in
      socket.set(SOL_SOCKET, SO_REUSEADDR, to: 1)
      if address.family == AF_INET6 { socket.set(Int32(IPPROTO_IPV6), IPV6_V6ONLY, to: 0) }
      try SystemError.check { address.withPointer { bind(socket.descriptor, $0, $1) } }
      try SystemError.check { listen(socket.descriptor, SOMAXCONN) }
    }
  }

  /// Begins to connect. The socket becomes writable when that has succeeded or failed.
  static func connecting(to address: SocketAddress) throws(SystemError) -> Socket {
    try make(for: address) { socket throws(SystemError) in
      let status = address.withPointer { connect(socket.descriptor, $0, $1) }
      if status == -1, errno != EINPROGRESS { throw SystemError() }
    }
  }

  package var localAddress: SocketAddress {
    var address = SocketAddress()
    address.fill { getsockname(descriptor, $0, $1) }
    return address
  }

  /// Nil if the other side has gone already.
  package var remoteAddress: IPAddress? {
    var address = SocketAddress()
    address.fill { getpeername(descriptor, $0, $1) }
    return IPAddress(address.host)
  }

  var pendingError: SystemError? {
    var (code, length) = (Int32(0), socklen_t(MemoryLayout<Int32>.size))
    getsockopt(descriptor, SOL_SOCKET, SO_ERROR, &code, &length)
    return code == 0 ? nil : SystemError(code: code)
  }

  /// How much of what was written the other side has not acknowledged yet.
  var undeliveredBytes: Int32 {
    var count: Int32 = 0
    _ = ioctl(descriptor, UInt(TIOCOUTQ), &count)
    return count
  }

  /// The next waiting connection, which inherits this socket's options.
  func accept() throws(SystemError) -> Socket {
    Socket(descriptor: try SystemError.check { accept4(descriptor, nil, nil, Self.flags) })
  }

  func read(into buffer: UnsafeMutableRawBufferPointer) -> Transfer {
    transfer(recv(descriptor, buffer.baseAddress, buffer.count, 0), blockedUntil: .readable)
  }

  func write(_ bytes: UnsafeRawBufferPointer) -> Transfer {
    let count = send(descriptor, bytes.baseAddress, bytes.count, Int32(MSG_NOSIGNAL))
    return transfer(count, blockedUntil: .writable)
  }

  func finishWriting() { shutdown(descriptor, Int32(SHUT_WR)) }

  package func close() { Glibc.close(descriptor) }

  private static func make(
    for address: SocketAddress, prepare: (Socket) throws(SystemError) -> Void
  ) throws(SystemError) -> Socket {
    let type = Int32(SOCK_STREAM.rawValue) | flags
    let socket = Socket(descriptor: try SystemError.check { Glibc.socket(address.family, type, 0) })
    socket.set(Int32(IPPROTO_TCP), TCP_NODELAY, to: 1)
    socket.set(Int32(IPPROTO_TCP), TCP_NOTSENT_LOWAT, to: unsentLimit)
    do { try prepare(socket) } catch {
      socket.close()
      throw error
    }
    return socket
  }

  private func transfer(_ count: Int, blockedUntil readiness: Readiness) -> Transfer {
    if count >= 0 { return count == 0 ? .ended : .moved(count) }
    return errno == EAGAIN || errno == EINTR ? .blocked(until: readiness) : .failed(SystemError())
  }

  private func set(_ level: Int32, _ option: Int32, to value: Int32) {
    var value = value
    setsockopt(descriptor, level, option, &value, socklen_t(MemoryLayout<Int32>.size))
  }
}
