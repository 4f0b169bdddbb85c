import LiftboardCore
import LiftboardJSON
import LiftboardRecords

/// What came in, and what could not.
package struct ImportReport: Equatable, Sendable {
  package struct Format: RawRepresentable, Equatable, Sendable, JSONWritable {
    package let rawValue: String

    package init(rawValue: String) { self.rawValue = rawValue }

    package static let liftboard = Format(rawValue: "liftboard")
    package static let trello = Format(rawValue: "trello")
    package static let csv = Format(rawValue: "csv")
    package static let workbook = Format(rawValue: "xlsx")
    package static let markdown = Format(rawValue: "markdown")
    package static let obsidian = Format(rawValue: "obsidian")
    package static let trelloCSV = Format(rawValue: "trello-csv")
    package static let jiraCSV = Format(rawValue: "jira-csv")
  }

  /// Each count includes what is in the archive.
  package struct Counts: Equatable, Sendable {
    package var lists = 0
    package var cards = 0
    package var subcards = 0
    package var labels = 0
    package var people = 0
    package var comments = 0
    /// How many of the lists and cards are in the archive.
    package var archived = 0
    package var files = 0
  }

  /// Dates that could be either way round, which nothing in the file settled.
  package struct AmbiguousDates: Equatable, Sendable {
    package var columns: [String]
    package let example: String
    package let assumed: DateOrder
  }

  package let format: Format
  package let title: String
  package internal(set) var counts: Counts
  /// Sentences for a person.
  package let notes: [String]
  package let ambiguousDates: AmbiguousDates?
  package let reading: ImportReading
}

extension ImportReport.Counts {
  init(of contents: BoardContents) {
    self.init(comments: contents.comments.count, files: contents.files.count)
    let board = contents.board
    for id in board.ids {
      switch board[id]?.kind {
      case .label?: labels += 1
      case .person?: people += 1
      case .card? where board.parent(of: id).flatMap { board[$0] }?.kind == .card: subcards += 1
      case .card?:
        cards += 1
        if board.isArchived(id) { archived += 1 }
      case .list?:
        lists += 1
        if board.isArchived(id) { archived += 1 }
      default: break
      }
    }
  }
}

extension ImportReport: JSONWritable {
  package func write(to writer: inout JSONWriter) {
    writer.object { writer in
      writer.member("format", format)
      writer.member("title", title)
      writer.name("counts")
      writer.object {
        $0.member("lists", counts.lists)
        $0.member("cards", counts.cards)
        $0.member("subcards", counts.subcards)
        $0.member("labels", counts.labels)
        $0.member("people", counts.people)
        $0.member("comments", counts.comments)
        $0.member("archived", counts.archived)
        $0.member("files", counts.files)
      }
      writer.member("notes", notes)
      guard let ambiguousDates else { return }
      writer.name("ambiguousDates")
      writer.object {
        $0.member("columns", ambiguousDates.columns)
        $0.member("example", ambiguousDates.example)
        $0.member("assumed", ambiguousDates.assumed.rawValue)
      }
    }
  }
}
