/// An export that is recognized, so that its refusal can say what to do, but not read.
package struct UnreadTool: Equatable, Sendable {
  package let name: String
  let advice: String

  private static let useCSV = "Export the board as CSV instead."
  private static let focalboard = UnreadTool(
    name: "an archive from Focalboard or Mattermost Boards",
    advice: "Choose “Export to CSV” in the board's menu instead.")

  /// Each tool's JSON, by a member at its top and one of the first record in that, if it is a list.
  private static let jsonMarks: [(member: String, inner: String?, tool: UnreadTool)] = [
    (
      "issues", "fields",
      UnreadTool(
        name: "JSON from Jira's API",
        advice: "In Jira's search, export CSV with all fields instead.")
    ),
    ("data", "gid", UnreadTool(name: "Asana's JSON", advice: useCSV)),
    (
      "user_stories", nil,
      UnreadTool(
        name: "a project from Taiga", advice: "Download its report of user stories as CSV instead.")
    ),
    ("items", "content", UnreadTool(name: "JSON from Todoist or GitHub Projects", advice: useCSV)),
    ("blocks", "boardId", focalboard),
  ]

  private init(name: String, advice: String) {
    self.name = name
    self.advice = advice
  }

  init?(json root: JSONRecord) {
    let match = Self.jsonMarks.first { member, inner, _ in
      root[member].isArray
        && inner.map { name in root[member].records.prefix(1).contains { $0[name].exists } }
          != false
    }
    guard let match else { return nil }
    self = match.tool
  }

  init?(archive: ZipArchive) {
    guard archive.contains("version.json") else { return nil }
    self = Self.focalboard
  }

  init?(text: [UInt8]) {
    if text.starts(with: "BEGIN:VCALENDAR".utf8) {
      self.init(name: "a calendar (iCalendar)", advice: "Export the tasks as CSV instead.")
      return
    }
    guard text.first == UInt8(ascii: "{") else { return nil }
    let lines = Array(Lines(text).lazy.filter { !$0.isEmpty }.prefix(2))
    guard lines.count == 2, lines.allSatisfy({ $0.first == UInt8(ascii: "{") }) else { return nil }
    let records = lines.compactMap { try? JSONView(checking: Array($0)).record }
    guard records.count == 2 else { return nil }
    if ["board", "block"].contains(records[1]["type"].string), records[1]["data"].isObject {
      self = Self.focalboard
    } else {
      self.init(name: "JSON Lines, with a record on each line", advice: Self.useCSV)
    }
  }
}
