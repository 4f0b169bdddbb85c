import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardStorage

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
