/// A broken promise.
package struct Violation: Error, CustomStringConvertible {
  package let description: String
}

func require(_ condition: Bool, _ promise: @autoclosure () -> String) throws(Violation) {
  if !condition { throw Violation(description: promise()) }
}
