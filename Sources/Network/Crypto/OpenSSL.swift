import COpenSSL

/// The library as a whole.
package enum OpenSSL {
  /// By default `exit` frees OpenSSL's state, while other threads may still be using it. This
  /// works only as the process's first call to OpenSSL.
  package static func keepAliveAtExit() { OPENSSL_init_crypto(UInt64(OPENSSL_INIT_NO_ATEXIT), nil) }
}
