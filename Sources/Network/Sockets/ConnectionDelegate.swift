import LiftboardSystem

/// Hears from a ``Connection``, on its loop, and never from inside a call to it.
package protocol ConnectionDelegate: AnyObject {
  /// Returns how many of the bytes it used. The rest are offered again, with whatever follows.
  func received(_ bytes: UnsafeRawBufferPointer) -> Int
  /// Everything that had to wait for the socket has now been sent.
  func drained()
  func deadlinePassed()
  /// The last call. The error is nil if either side ended the connection on purpose.
  func closed(_ error: SystemError?)
}
