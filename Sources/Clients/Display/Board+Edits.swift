import LiftboardClient
import LiftboardCore
import LiftboardJSON
import LiftboardQuery

// A drag's edit and a list's effects in words. Each is harmless to print.
extension Board {
  /// The lane or the day that a drop with this edit lands on, such as: Fri 5 March.
  package func place(of edit: Patch) -> String {
    let parts = [
      edit.fields["due"].map { Self.day(of: $0) ?? "no date" },
      lane(of: edit, in: .people, orElse: "nobody"),
      lane(of: edit, in: .labels, orElse: "no label"),
    ]
    let custom = edit.customFields.map { name, value in
      value.string.map { "\(name): \($0)" } ?? "no \(name)"
    }
    let all = parts.compactMap(\.self) + custom
    return all.isEmpty
      ? deeds(of: edit, dropper: "themselves") ?? "here" : all.joined(separator: ", ").harmless
  }

  /// What the edit does, such as: mark done, and assign Ana. Nil if it does nothing.
  package func deeds(of edit: Patch, dropper: String) -> String? {
    func changing(_ verb: String, _ part: JSONObject, _ roster: Roster) -> String? {
      names(part.members(of: roster.field), dropper: dropper).map { "\(verb) \($0)" }
    }
    let members = [
      changing("label", edit.add, .labels), changing("unlabel", edit.remove, .labels),
      changing("assign", edit.add, .people), changing("unassign", edit.remove, .people),
    ]
    let custom = edit.customFields.map { name, value in
      value.string.map { "set \(name) to \($0)" } ?? "clear \(name)"
    }
    var all = edit.fields.map { Self.deed(setting: $0, to: $1, days: edit.daysUntilDue) }
    all += members.compactMap(\.self) + custom
    if all.count > 1 { all[all.count - 1] = "and " + all[all.count - 1] }
    return all.isEmpty ? nil : all.joined(separator: ", ").harmless
  }

  private func lane(of edit: Patch, in roster: Roster, orElse none: String) -> String? {
    let given = edit.add.members(of: roster.field) + edit.fields.members(of: roster.field)
    let isTouched = edit.fieldNames.contains(roster.field)
    return names(given, dropper: "themselves") ?? (isTouched ? none : nil)
  }

  private func names(_ members: [JSON], dropper: String) -> String? {
    let names = members.compactMap {
      $0 == Patch.dropper ? dropper : self[ItemID(rawValue: $0.memberID)]?.shownTitle
    }
    return names.isEmpty ? nil : names.map { $0.fitted(to: 24) }.joined(separator: " and ")
  }

  private static func deed(setting field: String, to value: JSON, days: Int?) -> String {
    switch field {
    case "done": value == true ? "mark done" : "mark not done"
    case "due" where value.isNull: "clear the due date"
    case "due" where days == 0: "make it due today"
    case "due":
      "make it due " + (days.map { "in \($0.counting("day"))" } ?? day(of: value) ?? "later")
    default: "\(value.isNull ? "clear" : "change") the \(field)"
    }
  }

  private static func day(of due: JSON) -> String? {
    let months = [
      "January", "February", "March", "April", "May", "June", "July", "August", "September",
      "October", "November", "December",
    ]
    guard let day = Due(of: Item(fields: ["due": due]))?.day else { return nil }
    return
      "\(["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"][day.weekday]) \(day.day) \(months[day.month - 1])"
  }
}
