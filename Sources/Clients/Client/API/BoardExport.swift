import LiftboardHTTP

/// A board as a file, and what the server could not put in it.
public struct BoardExport: Sendable {
  public let bytes: [UInt8]
  /// How many attached files are missing from the server's disk, and so from the export.
  public let missingCount: Int
  /// The names of the first few of them.
  public let missingNames: [String]

  init(_ answer: Endpoint.Answer) {
    let headers = answer.head.headers
    bytes = answer.body
    missingNames = (headers["Liftboard-Missing-Files"]?.trimmedParts(separatedBy: ",") ?? [])
      .map { String(percentDecoding: $0.utf8) ?? $0 }
    missingCount = max(
      headers["Liftboard-Missing-Count"].flatMap { Int($0) } ?? 0, missingNames.count)
  }

  /// A sentence that says what is missing, or nil if nothing is.
  public var warning: String? {
    guard missingCount > 0 else { return nil }
    let what =
      missingCount == 1 ? "1 attached file that is" : "\(missingCount) attached files that are"
    let unnamed = missingCount - missingNames.count
    let names = missingNames.map { "“\($0)”" } + (unnamed > 0 ? ["and \(unnamed) more"] : [])
    let list = missingNames.isEmpty ? "" : ": " + names.joined(separator: ", ")
    return "The export lacks \(what) missing on the server\(list)."
  }
}
