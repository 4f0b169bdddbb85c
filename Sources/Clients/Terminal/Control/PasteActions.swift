import Glibc
import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardQuery
import LiftboardSystem

/// Makes a card of pasted text, and offers to upload pasted paths.
struct PasteActions: WorkspaceUser {
  let workspace: Workspace

  func paste(_ text: String) {
    guard !text.trimmed.isEmpty, scene.mayEdit() else { return }
    guard let destination = placeBelowFocus else {
      scene.notice = Span("Add a list first, with n.", .warning)
      return
    }
    let home = getenv("HOME").map { String(cString: $0) }
    guard let paths = text.pastedPaths(home: home, isFile: FileSystem.isFile) else {
      return ops.drop([.card(pasted: text)], at: destination)
    }
    do throws(ClientError) {
      offer(try paths.map(OutgoingFile.init(path:)), orElse: text, at: destination)
    } catch {
      scene.notice = Span(error.description, .bad)
    }
  }

  /// In the focused list, behind the card that the focus is on or in.
  private var placeBelowFocus: Destination? {
    guard let focus = scene.focus, let list = scene.focusedList else { return nil }
    let card = ([focus] + scene.board.ancestors(of: focus)).prefix { $0 != list }.last
    return Destination(in: list, after: card.map { .item($0) })
  }

  private func offer(
    _ files: [OutgoingFile], orElse text: String, at destination: Destination
  ) {
    let what = files.count == 1 ? "“\(files[0].name.fitted(to: 40))”" : "\(files.count) files"
    let size = files.map(\.size).reduce(0, +).asByteCount
    let attaching = scene.currentCard.map {
      Question.Choice(
        key: "a", label: "attach to this card", action: .upload(files, to: Destination(in: $0)))
    }
    let choices = [
      Question.Choice(key: "y", label: "upload", action: .upload(files, to: destination)),
      attaching,
      Question.Choice(key: "t", label: "as text", action: .addText(text, at: destination)),
    ]
    let question = Span("Upload \(what) (\(size))?", Style.accent.bold)
    scene.questions.append(
      Question(text: question, choices: choices.compactMap(\.self), hasDefault: true))
  }
}

extension DropItem {
  /// The first line is the title and the rest the description. A link alone is the card's link too.
  static func card(pasted text: String) -> DropItem {
    let longestTitle = 200
    let lines = text.trimmed.lines
    let first = lines[0].trimmed
    let isLink =
      lines.count == 1 && !first.contains(where: \.isWhitespace)
      && ["http://", "https://"].contains(where: first.hasPrefix)
    let title = first.count > longestTitle ? first.prefix(longestTitle - 1) + "…" : first
    if isLink {
      return .card(
        title, fields: ["url": .string(first)], mediaType: .init(rawValue: "text/uri-list"))
    }
    let rest = lines.dropFirst(title == first ? 1 : 0).drop { $0.trimmed.isEmpty }
    let description: JSON = rest.isEmpty ? .null : .string(rest.joined(separator: "\n"))
    return .card(
      title, fields: ["description": description], mediaType: .init(rawValue: "text/plain"))
  }
}
