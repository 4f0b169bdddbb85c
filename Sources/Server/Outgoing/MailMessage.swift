import Glibc
import LiftboardCrypto

/// A mail in plain text and in HTML (RFC 5322). People's text is always encoded, so it cannot add a
/// header or end a part.
package struct MailMessage: Sendable {
  package let from: Mailbox
  package let to: Mailbox
  private let subject: String
  private let text: String
  private let html: String
  /// Where one click unsubscribes (RFC 8058).
  package var unsubscribeURL: String?

  package init(from: Mailbox, to: Mailbox, subject: String, text: String, html: String) {
    self.from = from
    self.to = to
    self.subject = subject
    self.text = text
    self.html = html
  }

  package func encoded() -> [UInt8] {
    let boundary = "=_\(Secret.key())"
    var lines = [
      "From: \(Self.field(from))", "To: \(Self.field(to))", "Subject: \(Self.words(subject))",
      "Date: \(Self.date)",
      "Message-ID: <\(Secret.key())@\(from.address.split(separator: "@")[1])>",
      "Auto-Submitted: auto-generated", "MIME-Version: 1.0",
      "Content-Type: multipart/alternative; boundary=\"\(boundary)\"",
    ]
    if let unsubscribeURL {
      lines += [
        "List-Unsubscribe: <\(unsubscribeURL)>",
        "List-Unsubscribe-Post: List-Unsubscribe=One-Click",
      ]
    }
    for (type, body) in [("plain", text), ("html", html)] {
      let bytes = Array(
        body.utf8.split(separator: 0x0A, omittingEmptySubsequences: false).joined(separator: [
          0x0D, 0x0A,
        ]))
      lines += [
        "", "--\(boundary)", "Content-Type: text/\(type); charset=utf-8",
        "Content-Transfer-Encoding: base64", "",
      ]
      lines += stride(from: 0, to: bytes.count, by: 57).map {
        Array(bytes[$0...].prefix(57)).base64
      }
    }
    return Array((lines + ["--\(boundary)--", ""]).joined(separator: "\r\n").utf8)
  }

  private static func field(_ mailbox: Mailbox) -> String {
    mailbox.name.isEmpty ? mailbox.address : "\(words(mailbox.name)) <\(mailbox.address)>"
  }

  /// RFC 2047. Each encoded word has whole characters, and fits on a line.
  private static func words(_ text: String) -> String {
    var words: [[UInt8]] = [[]]
    for scalar in text.unicodeScalars {
      let bytes = scalar.properties.generalCategory == .control ? [0x20] : Array(scalar.utf8)
      if words[words.count - 1].count + bytes.count > 39 { words.append([]) }
      words[words.count - 1] += bytes
    }
    return words.map { "=?utf-8?B?\($0.base64)?=" }.joined(separator: "\r\n ")
  }

  private static var date: String {
    var (now, parts) = (time(nil), tm())
    gmtime_r(&now, &parts)
    var text = [CChar](repeating: 0, count: 40)
    let count = strftime(&text, text.count, "%a, %d %b %Y %H:%M:%S +0000", &parts)
    return String(decoding: text.prefix(count).map(UInt8.init(bitPattern:)), as: UTF8.self)
  }
}
