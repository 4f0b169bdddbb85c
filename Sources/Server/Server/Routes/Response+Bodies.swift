import LiftboardHTTP
import LiftboardJSON
import LiftboardTransport

extension Response {
  init(_ status: Status = .ok, json: some JSONWritable) {
    self.init(status, encodedJSON: json.encoded())
  }

  init(_ status: Status = .ok, members: (inout JSONWriter) -> Void) {
    self.init(status, encodedJSON: JSONWriter.object(members))
  }

  init(_ status: Status = .ok, encodedJSON bytes: [UInt8]) {
    self.init(status, headers: ["Content-Type": "application/json"], bytes: bytes)
  }
}

extension Headers {
  /// RFC 6266: the name in any script, and a plain stand-in for clients that cannot read that.
  mutating func setDisposition(isDownload: Bool, fileName: String) {
    let name = String(String.UnicodeScalarView(fileName.unicodeScalars.suffix(200)))
    let plain = name.unicodeScalars.map {
      (" "..."~").contains($0) && !#""\/%;"#.unicodeScalars.contains($0) ? String($0) : "_"
    }
    self["Content-Disposition"] = """
      \(isDownload ? "attachment" : "inline"); filename="\(plain.joined())"; \
      filename*=UTF-8''\(name.percentEncoded)
      """
  }
}
