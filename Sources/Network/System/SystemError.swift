import Glibc

/// A failed call to the system or to OpenSSL, in words for a person.
package struct SystemError: Error, Equatable, CustomStringConvertible {
  /// The `errno`, or 0 if there was none.
  package let code: Int32
  package let description: String

  package init(code: Int32 = errno) {
    self.code = code
    self.description = String(cString: strerror(code))
  }

  package init(_ description: String, code: Int32 = 0) {
    self.code = code
    self.description = description
  }

  /// Makes a call that returns -1 when it fails, again if a signal interrupts it.
  @discardableResult
  package static func check<Value: SignedInteger>(_ call: () -> Value) throws(SystemError) -> Value
  {
    while true {
      let value = call()
      if value != -1 { return value }
      if errno != EINTR { throw SystemError() }
    }
  }
}
