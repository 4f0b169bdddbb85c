import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardQuery

/// Where to look for an item that a person has named.
struct Scope {
  let noun: String
  let root: ItemID
  /// A kind that wins over others of the same title.
  var favorite: Item.Kind?
  /// Whether only the root's own children count.
  var isShallow = false

  static let onBoard = Scope(noun: "card or list", root: .board)
  static let place = Scope(noun: "list or card", root: .board, favorite: .list)
  static let card = Scope(noun: "card", root: .board, favorite: .card)
  static let archived = Scope(noun: "archived item", root: .archive)

  static func member(of roster: Roster) -> Scope {
    Scope(noun: roster.kind.rawValue, root: roster.root)
  }
}

extension Board {
  /// The one item with this id, or else this title, or else this title but for case and accents, or
  /// else this number. A part of a title is never enough, so a script cannot hit the wrong card.
  ///
  /// - Parameters:
  ///   - name: an id, a title, or a number such as `#42`.
  ///   - scopes: each is tried only if those before it have no such item.
  func find(_ name: String, in scopes: Scope...) throws(Failure) -> ItemID {
    try find(name, among: scopes)
  }

  private func find(_ name: String, among scopes: [Scope]) throws(Failure) -> ItemID {
    func isInScope(_ id: ItemID) -> Bool {
      scopes.contains { $0.root == ($0.isShallow ? parent(of: id) : ancestors(of: id).last ?? id) }
    }
    if isInScope(ItemID(rawValue: name)) { return ItemID(rawValue: name) }
    for scope in scopes {
      let found = matches(of: name, in: scope)
      if found.count == 1 { return found[0] }
      guard found.isEmpty else {
        throw failure(
          "\(found.count) items are called “\(name.harmless)”. Name one by its id:", found)
      }
    }
    let exact = item(referredToAs: name)
    if let exact, isInScope(exact) { return exact }
    if scopes[0].root == .board, let archived = exact ?? matches(of: name, in: .archived).first,
      isArchived(archived)
    {
      throw Failure(.wrongUsage, "\(self.name(of: archived)) is in the archive. Restore it first.")
    }
    let near = items(in: scopes[0]).filter { self[$0]?.shownTitle.mentions(name) == true }
    let sentence = "There is no \(scopes[0].noun) called “\(name.harmless)”."
    throw failure(sentence + (near.isEmpty ? "" : " These come close:"), near)
  }

  /// Each item once, in the order named.
  func find(all names: some Sequence<String>, in scopes: Scope...) throws(Failure) -> [ItemID] {
    var found: [ItemID] = []
    for name in names {
      let id = try find(name, among: scopes)
      if !found.contains(id) { found.append(id) }
    }
    return found
  }

  func matches(of title: String, in scope: Scope) -> [ItemID] {
    let folded = title.trimmed.folded
    let alike = items(in: scope).filter { self[$0]?.shownTitle.trimmed.folded == folded }
    let favored = alike.filter { self[$0]?.kind == scope.favorite }
    let pool = favored.isEmpty ? alike : favored
    let exact = pool.filter { self[$0]?.title == title }
    return exact.isEmpty ? pool : exact
  }

  private func items(in scope: Scope) -> [ItemID] {
    scope.isShallow ? children(of: scope.root) : Array(subtree(scope.root).dropFirst())
  }

  private func failure(_ sentence: String, _ candidates: [ItemID]) -> Failure {
    let most = 20
    let rows = candidates.prefix(most).map { id in
      let path = path(to: id)
      let place = path.isEmpty ? "a \(self[id]?.kind.rawValue ?? "")" : "in \(path)"
      return [id.rawValue, self[id]?.shownTitle.fitted(to: 40) ?? "", place]
    }
    let rest = candidates.count > most ? ["and \(candidates.count - most) more"] : []
    return Failure(.wrongUsage, ([sentence] + Output.table(rows) + rest).joined(separator: "\n  "))
  }
}
