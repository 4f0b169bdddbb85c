import LiftboardAccounts
import LiftboardHTTP
import LiftboardOutgoing
import LiftboardRecords

/// The mails that one account can get.
struct MailComposer {
  /// A sentence, and maybe a link after it.
  private struct Paragraph {
    let text: String
    var link: (label: String, url: String)?
  }

  let from: Mailbox
  let to: Mailbox
  let account: Account
  let baseURL: String
  let links: AccountLinks

  func invitation(at now: Int) -> MailMessage {
    message(
      "Your Liftboard account",
      [
        Paragraph(
          text:
            "You have the account @\(account.handle) on Liftboard. This link works once, for a week.",
          link: ("Sign in", passwordURL(until: now + AccountLinks.invitationSeconds)))
      ])
  }

  func reset(at now: Int) -> MailMessage {
    message(
      "Choose a new Liftboard password",
      [
        Paragraph(
          text:
            "Someone asked for a new password for @\(account.handle). This link works once, for an hour.",
          link: ("Choose a password", passwordURL(until: now + AccountLinks.resetSeconds))),
        Paragraph(text: "If that was not you, do nothing. Your password stays as it is."),
      ])
  }

  /// The notices are oldest first, and at least one.
  func digest(of notices: [Notice], hasMore: Bool) -> MailMessage {
    var paragraphs = notices.map { notice in
      let url = "\(baseURL)/b/\(notice.board)?card=\(notice.item.rawValue.percentEncoded)"
      return Paragraph(
        text: notice.sentence, link: (notice.boardTitle.isEmpty ? "Open" : notice.boardTitle, url))
    }
    if hasMore {
      paragraphs.append(
        Paragraph(text: "There is more in your inbox.", link: ("Open", "\(baseURL)/")))
    }
    let token = links.unsubscription(for: account.id)
    paragraphs.append(
      Paragraph(
        text: "You get this mail when notices stay unread.",
        link: ("Unsubscribe", "\(baseURL)/#unsubscribe=\(token)")))
    var headline = notices[0]
    if headline.kind != .due { headline.detail = "" }
    let others = notices.count > 1 ? ", and \(notices.count - 1) more" : ""
    var message = message(headline.sentence + others, paragraphs)
    message.unsubscribeURL = "\(baseURL)/api/unsubscribe/\(token)"
    return message
  }

  private func passwordURL(until expiry: Int) -> String {
    AccountLinks.url(ofInvitation: links.invitation(for: account, until: expiry), under: baseURL)
  }

  private func message(_ subject: String, _ paragraphs: [Paragraph]) -> MailMessage {
    let text = paragraphs.map { paragraph in
      paragraph.text.onOneLine + (paragraph.link.map { "\n\($0.label.onOneLine): \($0.url)" } ?? "")
    }
    let html = paragraphs.map { paragraph in
      let link = paragraph.link.map {
        #"<br><a href="\#($0.url.escaped)">\#($0.label.escaped)</a>"#
      }
      return #"<p dir="auto">\#(paragraph.text.escaped)\#(link ?? "")</p>"#
    }
    return MailMessage(
      from: from, to: to, subject: subject, text: text.joined(separator: "\n\n") + "\n",
      html: "<!doctype html>\n" + html.joined(separator: "\n") + "\n")
  }
}

extension String {
  fileprivate var onOneLine: String {
    String(
      unicodeScalars.map {
        $0.properties.generalCategory == .control || $0.properties.isWhitespace ? " " : $0
      })
  }

  /// For HTML's text and its quoted attributes.
  fileprivate var escaped: String {
    onOneLine.unicodeScalars.map {
      #"&<>"'"#.unicodeScalars.contains($0) ? "&#\($0.value);" : String($0)
    }.joined()
  }

  fileprivate init(_ scalars: [Unicode.Scalar]) { self.init(String.UnicodeScalarView(scalars)) }
}
