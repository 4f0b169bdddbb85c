/// A place in S3-compatible storage, and the keys to it.
package struct S3Bucket: Sendable, CustomStringConvertible {
  /// The most that one `PUT` can carry.
  package static let largestObject = 5 << 30

  /// `s3://BUCKET/PREFIX`, with no slash at the end.
  package let description: String
  /// What the URL of each object begins with.
  let url: String
  let region: String
  let accessKey: String
  let secretKey: String
  let sessionToken: String?
  let caFile: String?

  /// The rest comes from the variables that AWS's own tools read, and from nowhere else.
  package init(_ address: String, caFile: String?, variable: (String) -> String?)
    throws(OutgoingError)
  {
    // An error quotes none of these, since a secret may have been put in the wrong one.
    func setting(_ names: String...) throws(OutgoingError) -> String? {
      for name in names {
        guard let value = variable(name), !value.isEmpty else { continue }
        guard value.utf8.allSatisfy({ (0x21..<0x7F).contains($0) }) else {
          throw OutgoingError("\(name) must be ASCII, with no spaces")
        }
        return value
      }
      return nil
    }

    // Versions of libcurl disagree on how to sign a path that needs escaping.
    let path = address.dropFirst("s3://".count).split(separator: "/")
    guard let bucket = path.first, path.allSatisfy(Self.isPlain) else {
      throw OutgoingError(
        "--files must be like s3://BUCKET/PREFIX, with only letters, digits and - . _ in each name")
    }
    guard let accessKey = try setting("AWS_ACCESS_KEY_ID"),
      let secretKey = try setting("AWS_SECRET_ACCESS_KEY")
    else { throw OutgoingError("Files in S3 need AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY") }
    region = try setting("AWS_REGION", "AWS_DEFAULT_REGION") ?? "us-east-1"
    guard Self.isPlain(region[...]) else {
      throw OutgoingError("AWS_REGION must be like eu-west-1")
    }

    let endpoint = try setting("AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL")
    let root = try Self.url(of: bucket, in: region, at: endpoint)
    url = ([root[...]] + path.dropFirst()).joined(separator: "/")
    description = "s3://\(path.joined(separator: "/"))"
    sessionToken = try setting("AWS_SESSION_TOKEN")
    (self.accessKey, self.secretKey, self.caFile) = (accessKey, secretKey, caFile)
  }

  private static func url(of bucket: Substring, in region: String, at endpoint: String?)
    throws(OutgoingError) -> String
  {
    guard let endpoint else {
      let host = "s3.\(region).amazonaws.com\(region.hasPrefix("cn-") ? ".cn" : "")"
      // Amazon's certificate covers only one more label.
      return bucket.contains(".") ? "https://\(host)/\(bucket)" : "https://\(bucket).\(host)"
    }
    guard let parts = URLParts(endpoint), ["http", "https"].contains(parts.scheme),
      !endpoint.contains(where: "@?#".contains)
    else { throw OutgoingError("AWS_ENDPOINT_URL must be like https://s3.example.org") }
    let path = endpoint.split(separator: "/").dropFirst(2)
    return ([parts.origin[...]] + path + [bucket]).joined(separator: "/")
  }

  private static func isPlain(_ name: Substring) -> Bool {
    name.contains { $0 != "." }
      && name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "-._".contains($0)) }
  }
}
