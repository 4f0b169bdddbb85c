import LiftboardJSON
import LiftboardSystem
import Testing

/// One case of a file in `Tests/Vectors`, which the page's tests run too.
struct SharedVector: CustomTestStringConvertible {
  let file: JSONObject
  let fields: JSONObject

  var testDescription: String { (fields["name"] ?? fields["query"])?.string ?? "" }

  static func all(in name: String) throws -> [SharedVector] {
    let tests = #filePath.split(separator: "/").dropLast(2).joined(separator: "/")
    let json = try JSON(parsing: File(reading: "/\(tests)/Vectors/\(name)").readToEnd())
    // A file may have nothing but its cases.
    let file = json.object ?? ["cases": json]
    return try file.required("cases", as: [JSONObject].self).map { Self(file: file, fields: $0) }
  }
}
