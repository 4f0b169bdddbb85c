import LiftboardAccounts
import LiftboardCore
import LiftboardJSON
import LiftboardOutgoing
import LiftboardProtocol
import LiftboardRecords
import LiftboardStorage

extension JSONWriter {
  /// An RFC 3339 instant, or `null`.
  mutating func member(_ name: String, time: Int?) {
    member(name, time.map(CalendarDay.timestamp))
  }

  mutating func member<Element>(
    _ name: String, each elements: some Sequence<Element>,
    _ write: (Element, inout JSONWriter) -> Void
  ) {
    self.name(name)
    array { writer in for element in elements { writer.object { write(element, &$0) } } }
  }
}

extension Account {
  /// What anyone on its boards may know.
  func writeProfile(to writer: inout JSONWriter) {
    writer.member("id", id)
    writer.member("handle", handle)
    writer.member("name", name)
    writer.member("color", color)
  }

  /// For itself and for admins.
  func writeDetails(to writer: inout JSONWriter) {
    writeProfile(to: &writer)
    writer.member("email", email)
    writer.member("admin", isAdmin)
    writer.member("adminByGroup", isInAdminGroup)
    writer.member("disabled", isDisabled)
    writer.member("hasPassword", password != nil)
    writer.member("signsOn", identity != nil)
    writer.member("created", time: created)
    writer.name("notices")
    writer.object {
      for kind in Notice.Kind.allCases { $0.member(kind.rawValue, delivery(of: kind).rawValue) }
    }
  }
}

extension CardSummary {
  func write(to writer: inout JSONWriter) {
    writer.member("board", board)
    writer.member("boardTitle", boardTitle.shortened)
    writer.member("item", item)
    writer.member("title", title)
    writer.member("list", list)
    writer.member("number", ifPresent: number)
    writer.member("due", ifPresent: due)
    writer.member("comment", ifPresent: comment)
  }
}

/// Reading the members of a request's body.
extension JSONObject {
  func name(_ member: String = "name") throws(JSONError) -> String? {
    guard let text: String = try optional(member) else { return nil }
    guard !text.allSatisfy(\.isWhitespace) else {
      throw JSONError("must not be blank").inside(member)
    }
    return try required(member, as: PersonName.self).text
  }

  func requiredName() throws(JSONError) -> String {
    guard let name = try name() else { throw JSONError("is missing").inside("name") }
    return name
  }

  func role(_ member: String = "role") throws(JSONError) -> Role {
    guard case let role:Role = try required(member), Role.all.contains(role) else {
      throw JSONError("must be owner, editor or viewer").inside(member)
    }
    return role
  }

  /// Nil if it is absent, `null` or empty.
  func email() throws(JSONError) -> String? {
    guard let text: String = try optional("email"), !text.isEmpty else { return nil }
    guard Mailbox(address: text) != nil else {
      throw JSONError("must be an address like ana@example.org").inside("email")
    }
    return text
  }

  func newPassword() throws(JSONError) -> String {
    let password: String = try required("password")
    guard Password.lengths.contains(password.unicodeScalars.count) else {
      let (least, most) = (Password.lengths.lowerBound, Password.lengths.upperBound)
      throw JSONError("must have \(least) to \(most) characters").inside("password")
    }
    return password
  }
}
