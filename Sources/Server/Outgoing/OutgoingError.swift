/// Why another server could not be reached or understood. It has no secret in it.
package struct OutgoingError: Error, CustomStringConvertible {
  package let description: String
  /// The HTTP or SMTP status, or 0 if none came.
  package let status: Int

  package init(_ description: String, status: Int = 0) {
    self.description = description
    self.status = status
  }
}
