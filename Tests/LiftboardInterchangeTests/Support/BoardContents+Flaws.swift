import LiftboardCore
import LiftboardJSON
import LiftboardRecords

extension BoardContents {
  /// Every way in which this is a board that no ops could have made.
  var flaws: [String] {
    var flaws = board.ids.filter { !$0.isRoot }.flatMap { id in
      self.flaws(of: id).map { "\(id): \($0)" }
    }
    if board.ids.count > Limits.boardItems { flaws.append("too many items") }
    if comments.map(\.id) != Array(-comments.count..<0) { flaws.append("comment ids") }
    let counts = Dictionary(comments.map { ($0.card, 1) }, uniquingKeysWith: +)
    if !board.ids.allSatisfy({ board[$0]?.commentCount == counts[$0] ?? 0 }) {
      flaws.append("comment counts")
    }
    for comment in comments
    where board[comment.card]?.kind != .card || !DueDate.isValid(comment.at)
      || comment.text.utf8.count > Limits.commentBytes
      || comment.author.unicodeScalars.count > Limits.nameCharacters
    {
      flaws.append("comment \(comment.id)")
    }
    return flaws
  }

  private func flaws(of id: ItemID) -> [String] {
    guard let item = board[id], let parent = board.parent(of: id) else { return ["has no place"] }
    var flaws: [String] = []
    if !id.isWellFormed { flaws.append("id") }
    let roots: [Item.Kind: ItemID] = [
      .list: .board, .label: .labels, .person: .people, .view: .views,
    ]
    let fits =
      item.kind == .card
      ? [.list, .card].contains(board[parent]?.kind) : roots[item.kind] == parent
    if !fits, parent != .archive { flaws.append("misfit") }
    if board.ancestors(of: id).count(where: { board[$0]?.kind == .card }) >= Limits.cardLevels {
      flaws.append("too deep")
    }
    if item.files.contains(where: { files[$0.id]?.bytes.count != $0.size }) {
      flaws.append("files")
    }
    let setByServer = ["kind", "comments", "files", "origin", "number", "votes", "author"]
    for (name, value) in item.fields where !setByServer.contains(name) {
      let field = Field(rawValue: name)
      if field?.belongs(to: item.kind) != true || (try? field?.validated(value)) != value {
        flaws.append(name)
      }
    }
    return flaws
  }
}
