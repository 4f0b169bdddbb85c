/// Why some bytes are not JSON, or not the JSON that was expected. It never quotes a value, so it
/// is safe to log.
package struct JSONError: Error, CustomStringConvertible {
  private let problem: String
  private var path: [String] = []

  /// The outermost object's members that came before a syntax error, so that a reply can still
  /// name the message that it answers.
  package internal(set) var readSoFar = JSONObject()

  /// - Parameter problem: the end of a sentence about the value, such as “must be a string”.
  package init(_ problem: String) { self.problem = problem }

  /// The same error, seen from the container that holds the value under `key`.
  package func inside(_ key: String) -> JSONError {
    var error = self
    error.path.insert(String(key.unicodeScalars.prefix(64)), at: 0)
    return error
  }

  package var description: String {
    path.isEmpty ? "The JSON \(problem)." : "`\(path.joined(separator: "."))` \(problem)."
  }
}
