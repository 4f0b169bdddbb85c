import LiftboardJSON
import LiftboardSystem

/// A file of `Tests/Vectors`, which the page's tests read too.
func vectors(_ name: String) throws -> JSONObject {
  let tests = #filePath.split(separator: "/").dropLast(2).joined(separator: "/")
  return try JSONObject(decoding: File(reading: "/\(tests)/Vectors/\(name).json").readToEnd())
}
