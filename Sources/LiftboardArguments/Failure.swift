/// Why a command stops: one line for a person, and an exit status for a script.
package struct Failure: Error, Equatable {
  package enum Status: Int32, Sendable {
    case failed = 1
    case wrongUsage = 2
  }

  package let status: Status
  package let message: String

  package init(_ status: Status = .failed, _ message: String) {
    self.status = status
    self.message = message
  }
}
