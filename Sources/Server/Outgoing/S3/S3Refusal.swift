/// An answer that is not the one that was asked for. Of its body only the error's code is kept,
/// since the rest can quote the request's keys.
struct S3Refusal {
  private static let advice = [
    "AccessDenied": "The keys need s3:GetObject, s3:PutObject, s3:DeleteObject and s3:ListBucket",
    "AuthorizationHeaderMalformed": "Check AWS_REGION",
    "ExpiredToken": "Start again with a new AWS_SESSION_TOKEN",
    "InvalidAccessKeyId": "Check AWS_ACCESS_KEY_ID",
    "InvalidToken": "Check AWS_SESSION_TOKEN",
    "InvalidTokenId": "Check AWS_SESSION_TOKEN",
    "NoSuchBucket": "Make the bucket first",
    "PermanentRedirect": "Check AWS_REGION",
    "RequestTimeTooSkewed": "Check this machine's clock",
    "SignatureDoesNotMatch": "Check AWS_SECRET_ACCESS_KEY",
  ]

  let status: Int
  private let code: String?

  init(of transfer: CurlTransfer) {
    status = transfer.status
    let pieces = transfer.received.prefix(4096).split(separator: UInt8(ascii: "<"))
    code = pieces.first { $0.starts(with: "Code>".utf8) }.map { element in
      let text = String(decoding: element.dropFirst("Code>".count).prefix(64), as: UTF8.self)
      return String(text.prefix { $0.isASCII && ($0.isLetter || $0.isNumber) })
    }
  }

  /// A 404 alone could be about the bucket, or come from a proxy.
  var isNoSuchKey: Bool { status == 404 && code == "NoSuchKey" }

  var error: OutgoingError {
    let answer = "the store answered \(status)\(code.map { " \($0)" } ?? "")"
    let advice = code.flatMap { Self.advice[$0] }
    return OutgoingError(advice.map { "\(answer). \($0)" } ?? answer, status: status)
  }
}
