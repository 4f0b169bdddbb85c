/// What a request says of the representation that it wants (RFC 9110 §12 to §14).
extension RequestHead {
  package enum RangeRequest: Equatable, Sendable {
    case whole
    case part(Range<Int>)
    case unsatisfiable
  }

  /// §12.5.3. A named coding overrides `*`, and `q=0` refuses.
  package var acceptsGzip: Bool {
    var weights: [String: Double] = [:]
    for element in headers.list("Accept-Encoding") {
      let parts = element.trimmedParts(separatedBy: ";")
      guard let coding = parts.first else { continue }
      let weight = parts.dropFirst().first { $0.hasPrefix("q=") }
      weights[coding] = weight.map { Double($0.dropFirst(2)) ?? 0 } ?? 1
    }
    return weights["gzip"] ?? weights["x-gzip"] ?? weights["*"] ?? 0 > 0
  }

  /// §13.1.2. The comparison is weak, since a proxy that compresses puts `W/` before a tag.
  package func hasCopy(tagged tag: String) -> Bool {
    func opaque(_ tag: String) -> Substring { tag.dropFirst(tag.hasPrefix("W/") ? 2 : 0) }
    let tags = headers["If-None-Match"]?.trimmedParts(separatedBy: ",") ?? []
    return tags.contains { $0 == "*" || opaque($0) == opaque(tag) }
  }

  /// §14.2. A server may ignore `Range`, and this one does if it is malformed or names several.
  package func range(ofLength length: Int, tagged tag: String) -> RangeRequest {
    guard method == "GET", headers["If-Range"] ?? tag == tag,
      let field = headers["Range"]?.lowercased(), field.hasPrefix("bytes=")
    else { return .whole }
    let ends = field.dropFirst(6).split(separator: "-", omittingEmptySubsequences: false)
    guard ends.count == 2, ends.joined().allSatisfy({ $0.isASCII && $0.isNumber }) else {
      return .whole
    }
    func position(_ digits: Substring) -> Int? { digits.isEmpty ? nil : Int(digits) ?? .max }
    switch (position(ends[0]), position(ends[1])) {
    case (nil, let suffix?):
      return suffix == 0
        ? .unsatisfiable : length == 0 ? .whole : .part((0..<length).suffix(suffix))
    case (let first?, let last) where first <= last ?? .max:
      return first < length ? .part(first..<min(last ?? .max, length - 1) + 1) : .unsatisfiable
    default:
      return .whole
    }
  }
}
