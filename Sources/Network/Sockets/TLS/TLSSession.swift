import COpenSSL
import Glibc
import LiftboardSystem

/// TLS over one socket.
final class TLSSession {
  private let pointer: OpaquePointer

  /// - Parameters:
  ///   - context: a server's, or a client's if there is a `host`.
  ///   - socket: stays the caller's to close.
  ///   - host: the name or address that the server's certificate must be for.
  init(_ context: TLSContext, over socket: Socket, verifying host: String?) throws(SystemError) {
    guard let pointer = SSL_new(context.pointer) else { throw SystemError(takeTLSError()) }
    self.pointer = pointer
    guard SSL_set_fd(pointer, socket.descriptor) == 1 else { throw SystemError(takeTLSError()) }
    guard let host else {
      SSL_set_accept_state(pointer)
      return
    }
    SSL_set_connect_state(pointer)
    if X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(pointer), host) == 1 { return }
    // An address is never sent as a server name (RFC 6066 §3).
    guard SSL_set1_host(pointer, host) == 1, tls_set_server_name(pointer, host) == 1 else {
      throw SystemError(takeTLSError())
    }
  }

  deinit { SSL_free(pointer) }

  /// Whether bytes have been read from the socket that no read has returned, so that epoll will
  /// not report them.
  var hasBufferedInput: Bool { SSL_has_pending(pointer) == 1 }

  func handshake() -> Transfer { transfer { SSL_do_handshake(pointer) } }

  func read(into buffer: UnsafeMutableRawBufferPointer) -> Transfer {
    transfer { SSL_read(pointer, buffer.baseAddress, Int32(clamping: buffer.count)) }
  }

  /// Writes at most one record. After `blocked`, the next write must begin with the same bytes.
  func write(_ bytes: UnsafeRawBufferPointer) -> Transfer {
    transfer { SSL_write(pointer, bytes.baseAddress, Int32(clamping: bytes.count)) }
  }

  func sendCloseNotice() { _ = transfer { SSL_shutdown(pointer) } }

  private func transfer(_ call: () -> Int32) -> Transfer {
    let status = call()
    if status > 0 { return .moved(Int(status)) }
    let code = errno
    switch SSL_get_error(pointer, status) {
    case SSL_ERROR_WANT_READ: return .blocked(until: .readable)
    case SSL_ERROR_WANT_WRITE: return .blocked(until: .writable)
    case SSL_ERROR_ZERO_RETURN: return .ended
    case SSL_ERROR_SYSCALL:
      ERR_clear_error()
      return code == 0 ? .ended : .failed(SystemError(code: code))
    default:
      let cause = takeTLSError()
      let verdict = SSL_get_verify_result(pointer)
      guard verdict != X509_V_OK else { return .failed(SystemError("TLS failed: \(cause)")) }
      let flaw = String(cString: X509_verify_cert_error_string(verdict))
      return .failed(SystemError(untrustedCertificate: flaw))
    }
  }
}

extension SystemError {
  init(untrustedCertificate flaw: String) {
    self.init("the server's certificate is not trusted: \(flaw)", code: EKEYREJECTED)
  }

  /// Whether a server's certificate was refused, which trying again will not mend.
  package var isUntrustedCertificate: Bool { code == EKEYREJECTED }
}
