/// Why a command stops: one line for a person, and an exit status for a script.
package struct Failure: Error, Equatable, CustomStringConvertible {
  package enum Status: Int32, Sendable {
    case failed = 1
    case wrongUsage = 2
    /// The server said no to some or all of a change.
    case refused = 3
    case unreachable = 4
    /// The link's key is wrong, or does not allow this.
    case denied = 5
  }

  package let status: Status
  package let message: String

  package init(_ status: Status = .failed, _ message: String) {
    self.status = status
    self.message = message
  }

  package var description: String { message }
}
