import COpenSSL
import LiftboardSystem

/// The certificates and settings that TLS sessions share. TLS 1.2 is the oldest that it speaks.
///
/// Safe to share because OpenSSL lets threads share a context that is no longer being changed.
package final class TLSContext: @unchecked Sendable {
  let pointer: OpaquePointer

  /// For a server, from PEM files.
  package convenience init(certificateFile: String, keyFile: String) throws(SystemError) {
    try self.init(TLS_server_method())
    // Or else OpenSSL would stop and ask the terminal for an encrypted key's passphrase.
    SSL_CTX_set_default_passwd_cb(pointer) { _, _, _, _ in 0 }
    SSL_CTX_set_cipher_list(pointer, "ECDHE+AESGCM:ECDHE+CHACHA20")
    guard SSL_CTX_use_certificate_chain_file(pointer, certificateFile) == 1 else {
      throw SystemError("\(certificateFile) is no readable PEM certificate (\(takeTLSError()))")
    }
    guard SSL_CTX_use_PrivateKey_file(pointer, keyFile, SSL_FILETYPE_PEM) == 1,
      SSL_CTX_check_private_key(pointer) == 1
    else {
      throw SystemError(
        "\(keyFile) is not the certificate's unencrypted PEM key (\(takeTLSError()))")
    }
  }

  /// For a client, which trusts the authorities in a PEM file, or else the system's.
  package convenience init(trusting authoritiesFile: String?) throws(SystemError) {
    try self.init(TLS_client_method())
    SSL_CTX_set_verify(pointer, SSL_VERIFY_PEER, nil)
    guard let authoritiesFile else {
      SSL_CTX_set_default_verify_paths(pointer)
      return
    }
    guard SSL_CTX_load_verify_locations(pointer, authoritiesFile, nil) == 1 else {
      throw SystemError("\(authoritiesFile) is no readable PEM certificate (\(takeTLSError()))")
    }
  }

  private init(_ method: OpaquePointer?) throws(SystemError) {
    guard let pointer = SSL_CTX_new(method) else { throw SystemError(takeTLSError()) }
    self.pointer = pointer
    tls_set_options(pointer)
  }

  deinit { SSL_CTX_free(pointer) }
}

/// The first cause in this thread's queue of OpenSSL errors. Anything left there would be blamed
/// on the next connection, so it empties the queue.
func takeTLSError() -> String {
  let code = ERR_get_error()
  ERR_clear_error()
  if tls_is_system_error(code) != 0 {
    return SystemError(code: ERR_GET_REASON(code)).description
  }
  return ERR_reason_error_string(code).map { String(cString: $0) } ?? "TLS failed"
}
