import LiftboardClient
import LiftboardJSON

/// The server's preview of an import, as text.
struct PreviewText {
  let preview: JSON

  /// Why the file cannot be imported with these options.
  var problem: String? { preview["problem"]?.string }

  var lines: [String] {
    let report = preview["report"].flatMap { try? ImportSummary(json: $0) }
    let heading = report.map { ["Would import “\($0.title)” (\($0.format))", $0.tally] } ?? []
    let sections = [heading, lists, columns, choices, report?.notes ?? []]
    return Array(sections.filter { !$0.isEmpty }.joined(separator: [""]))
  }

  private var lists: [String] {
    (preview["lists"]?.array ?? []).flatMap { list in
      let (cards, count) = (list["cards"]?.array ?? [], list["count"]?.int ?? 0)
      return ["\(list["title"]?.string ?? "") (\(count))"] + cards.map(Self.line)
        + (count > cards.count ? ["  …"] : [])
    }
  }

  private static func line(of card: JSON) -> String {
    func names(_ field: String, after mark: String) -> [String] {
      (card[field]?.array ?? []).map { mark + ($0["title"]?.string ?? "") }
    }
    func count(_ field: String) -> [String] {
      card[field]?.int.flatMap { $0 > 0 ? ["\(field): \($0)"] : nil } ?? []
    }
    var details = names("labels", after: "#") + names("assignees", after: "@")
    if let due = card["due"]?.string { details.append("due \(due)") }
    details += count("subcards") + count("comments")
    let title = (card["title"]?.string ?? "").split(whereSeparator: \.isNewline).joined(
      separator: " ")
    return "  \(card["done"] == true ? "✓" : "•") \(title)"
      + (details.isEmpty ? "" : " (\(details.joined(separator: ", ")))")
  }

  private var columns: [String] {
    let rows = (preview["reading"]?["columns"]?.array ?? []).map { column in
      [String(column["number"]?.int ?? 0)]
        + ["heading", "use", "example"].map {
          String((column[$0]?.string ?? "").prefix(40).prefix { !$0.isNewline })
        }
    }
    return rows.isEmpty ? [] : Output.table([["", "column", "taken for", "example"]] + rows)
  }

  /// Each as the option that changes it.
  private var choices: [String] {
    let reading = preview["reading"]
    let sheets = (reading?["sheets"]?.array ?? []).compactMap(\.string)
    return ["sheet", "layout", "dates", "encoding"].compactMap { name in
      guard let value = reading?[name]?.string else { return nil }
      let others =
        name == "sheet" && sheets.count > 1 ? " (of \(sheets.joined(separator: ", ")))" : ""
      return "--\(name) \(value)\(others)"
    }
  }
}

extension ImportSummary {
  var tally: String {
    counts.filter { $0.count > 0 }.map { "\($0.name): \($0.count)" }.joined(separator: ", ")
  }
}
