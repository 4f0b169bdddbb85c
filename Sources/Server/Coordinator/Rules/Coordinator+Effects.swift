import LiftboardCore
import LiftboardJSON

/// What lists do to the cards that a drop takes out of them or brings into them.
extension Coordinator {
  /// A proposal sums up the effects of this many of the lists that the cards leave.
  private static let listsInProposal = 4

  func hasEffects(_ drop: Drop) -> Bool {
    guard drop.runsEffects, let container = drop.destination?.container else { return false }
    return hasEffects(on: drop.items, landingIn: container)
  }

  private func hasEffects(on items: [DropItem], landingIn container: ItemID) -> Bool {
    board[container]?.fields.has("onEnter") == true
      || items.contains { source(of: $0).flatMap { board[$0] }?.fields.has("onLeave") == true }
  }

  /// Adds the effects to each landing's revision. Returns the changes that make whoever drops one of
  /// the board's people, if an effect assigns them and they are not.
  func applyEffects(
    of drop: Drop, to landings: inout [Landing], ids: inout Copier, totals: inout OpTotals
  ) -> [Change] {
    guard let container = drop.destination?.container else { return [] }
    var bySource: [ItemID?: Patch?] = [:]
    var dropper: (id: ItemID, changes: [Change])?
    var isDropperAssigned = false
    for (index, landing) in landings.enumerated() {
      let source = source(of: landing.item)
      if bySource[source] == nil {
        let effects = effects(leaving: [source], entering: container)
        if dropper == nil, effects?.namesDropper == true { dropper = person(reserving: &ids) }
        bySource[source] = effects.map { effects in
          effects.resolved(dropper: dropper?.id, today: day(near: drop.today))
            .followed(by: drop.edit ?? Patch())
        }
      }
      guard case let patch?? = bySource[source], let card = subject(of: landing.item),
        card.kind == .card
      else { continue }
      // Effects cause no refusal. Past a limit, the card lands without them.
      let id = landing.item.source ?? landing.item.landingID
      guard let revision = check(patch, on: card, id, since: nil, totals: &totals).revision else {
        continue
      }
      landings[index].revision = revision
      if let dropper, revision.item.members(of: "assignees").contains(.string(dropper.id.rawValue))
      {
        isDropperAssigned = true
      }
    }
    return isDropperAssigned ? dropper?.changes ?? [] : []
  }

  /// The effects on these items as one patch, or nil if there are none.
  func effects(on items: [DropItem], landingIn container: ItemID) -> Patch? {
    guard hasEffects(on: items, landingIn: container) else { return nil }
    var sources: [ItemID?] = []
    for item in items where sources.count < Self.listsInProposal {
      let source = source(of: item)
      if source != container, !sources.contains(source), subject(of: item)?.kind == .card {
        sources.append(source)
      }
    }
    return sources.isEmpty ? nil : effects(leaving: sources, entering: container)
  }

  /// The container that the item leaves. What is new leaves none.
  private func source(of item: DropItem) -> ItemID? {
    item.isMove ? board.parent(of: item.landingID) : nil
  }

  private func effects(leaving sources: [ItemID?], entering container: ItemID) -> Patch? {
    guard sources != [container] else { return nil }
    let stored =
      sources.map { $0.flatMap { board[$0] }?.fields["onLeave"] }
      + [board[container]?.fields["onEnter"]]
    let all = stored.compactMap { $0?.object }.reduce(Patch()) {
      $0.followed(by: Patch(stored: $1))
    }
    return all.isEmpty ? nil : all
  }

  /// No time zone is more than a day from UTC, so any other date comes from a wrong clock.
  private func day(near claimed: CalendarDay?) -> CalendarDay {
    let utc = CalendarDay(unixSeconds: unixSeconds)
    guard let claimed, abs(claimed.unixSeconds - utc.unixSeconds) <= 86_400 else { return utc }
    return claimed
  }

  /// The person who is acting: an account's own, or the one that has a guest's name.
  private func person(reserving ids: inout Copier) -> (id: ItemID, changes: [Change])? {
    guard peer != .server else { return nil }
    let namesake = { [board, author] in
      board.children(of: .people).first { $0.account == nil && board[$0]?.title == author.name }
    }
    let id =
      author.account.map { board.person(of: $0, notAmong: conflicts.removedIDs) } ?? namesake()
      ?? ids.unusedID()
    if board.parent(of: id) == .people { return (id, []) }
    let joining = Change.place([id], in: .people, after: board.lastChild(of: .people))
    if board.contains(id) { return (id, [joining]) }
    guard board.ids.count < Limits.boardItems, !ids.isReserved(id) else { return nil }
    return (id, [.put(id, fields: ["kind": "person", "title": .string(author.name)]), joining])
  }
}

extension Board {
  /// The id that the account's person has, or would get.
  package func person(of account: String, notAmong removed: Set<ItemID>) -> ItemID {
    var generation = 0
    while true {
      let id = ItemID(personOf: account, generation: generation)
      if self[id].map({ $0.kind == .person }) ?? !removed.contains(id) { return id }
      generation += 1
    }
  }
}

extension Patch {
  fileprivate var namesDropper: Bool {
    [fields, add, remove].contains { $0.members(of: "assignees").contains(Self.dropper) }
  }

  /// The effects with a person for `$me`, and a date for a `due` such as `+3`.
  fileprivate func resolved(dropper: ItemID?, today: CalendarDay) -> Patch {
    var patch = self
    if let days = daysUntilDue {
      patch.fields["due"] = .string(today.adding(days: days).description)
    }
    for part in [\Patch.fields, \.add, \.remove] {
      let people = patch[keyPath: part].members(of: "assignees")
      guard people.contains(Self.dropper) else { continue }
      let own = dropper.map { [JSON.string($0.rawValue)] } ?? []
      patch[keyPath: part]["assignees"] = .array(people.subtracting([Self.dropper] + own) + own)
    }
    return patch
  }
}
