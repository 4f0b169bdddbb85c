import LiftboardJSON

/// One line for a chat's incoming webhook. Slack and Mattermost read `text`, and Discord `content`.
///
/// The sentence has people's own text in it, which must not mention anyone or disguise a link.
struct ChatMessage: JSONWritable {
  /// It cannot be seen, but `@channel` and `[a](b)` mean nothing with it inside.
  private static let zeroWidthSpace = "\u{200B}"

  private let sentence: String
  private let link: String

  init(_ sentence: String, link: String) {
    self.sentence = sentence
    self.link = link
  }

  func write(to writer: inout JSONWriter) {
    // Slack writes mentions and links between angle brackets, and has no backslash.
    let text = line { ["&": "&amp;", "<": "&lt;", ">": "&gt;"][$0] }
    let content = line { #"\*_~`|<>[#"#.unicodeScalars.contains($0) ? "\\\($0)" : nil }
    writer.object {
      $0.member("text", text)
      $0.member("content", content)
      $0.member("allowed_mentions", ["parse": []] as JSON)
    }
  }

  private func line(escaping escape: (Unicode.Scalar) -> String?) -> String {
    let pieces = sentence.unicodeScalars.map { scalar in
      switch scalar {
      case "@", "]": "\(scalar)\(Self.zeroWidthSpace)"
      case _ where scalar.properties.generalCategory == .control: " "
      default: escape(scalar) ?? String(scalar)
      }
    }
    return "\(pieces.joined()) \(link)"
  }
}
