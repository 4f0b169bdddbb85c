import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardQuery

/// What this user's commands keep between runs.
package struct UserStore {
  let logins = LoginStore()
  private let links = ConfigFolder("links", under: "XDG_CONFIG_HOME", orInHome: ".config")
  private let people = ConfigFolder("people", under: "XDG_CONFIG_HOME", orInHome: ".config")
  private let changes = ConfigFolder("changes", under: "XDG_STATE_HOME", orInHome: ".local/state")
  private let unsent = ConfigFolder("unsent", under: "XDG_STATE_HOME", orInHome: ".local/state")

  /// Where terminals keep what they have not sent to this board. Nil for a user with no home.
  package func unsentFolder(for link: BoardLink) -> String? {
    unsent.folder.map { "\($0)/\(link.boardID)" }
  }

  // MARK: Links

  var names: [String] { links.names }

  /// The word itself if it is a URL, or else the link that is remembered by that name.
  func url(for word: String) -> String? {
    word.isURL ? word : links[word].map { String(decoding: $0, as: UTF8.self).trimmed }
  }

  /// The link that opens a URL. A card's link has no key, so unless there is a login for its server,
  /// it takes that of `usual` or of a remembered link to the same board.
  func link(_ url: String, borrowingKeyFrom usual: String?) throws(ClientError) -> BoardLink {
    do { return try logins.link(url) } catch {
      let known = ([usual].compactMap(\.self) + names).compactMap { self.url(for: $0) }.compactMap {
        try? BoardLink($0)
      }
      guard url.linkedCard != nil, let link = known.first(where: { $0.isSameBoard(as: url) }) else {
        throw error
      }
      return link
    }
  }

  func remember(_ url: String, as name: String) throws(Failure) {
    try links.put(Array("\(url)\n".utf8), as: name)
  }

  /// A name like the title that nothing has yet, such as `launch-2`.
  func freeName(like title: String) -> String {
    let words = title.folded.prefix(40).split { !$0.isLetter && !$0.isNumber }.joined(
      separator: "-")
    let stem = ConfigFolder.isValid(words + "-1000") ? words : "board"
    let taken = Set(names)
    let candidates = (1...taken.count + 1).lazy.map { $0 == 1 ? stem : "\(stem)-\($0)" }
    return candidates.first { !taken.contains($0) } ?? stem
  }

  func forget(_ name: String) { links.remove(name) }

  /// Keeps the names of a replaced link working.
  package func replace(_ old: BoardLink, with new: BoardLink) throws(Failure) {
    for name in names(where: { $0 == old }) { try remember(new.url, as: name) }
  }

  package func forgetBoard(_ link: BoardLink) {
    names { $0.description == link.description }.forEach(forget)
    for folder in [people, changes, unsent] { folder.remove(link.boardID) }
  }

  private func names(where isWanted: (BoardLink) -> Bool) -> [String] {
    names.filter { url(for: $0).flatMap { try? logins.link($0) }.map(isWanted) == true }
  }

  // MARK: Who this user is on a board

  func person(on link: BoardLink) -> (id: ItemID, name: String)? {
    guard let entry = people[link.boardID].flatMap({ try? JSONObject(decoding: $0) }) else {
      return nil
    }
    return try? (entry.required("id"), entry.required("name"))
  }

  package func remember(person: ItemID, name: String, on link: BoardLink) throws(Failure) {
    let entry: JSON = ["id": .string(person.rawValue), "name": .string(name)]
    try people.put(entry.encoded(), as: link.boardID)
  }

  // MARK: What `undo` takes back

  func lastChange(on link: BoardLink) -> LastChange? {
    changes[link.boardID].flatMap { try? LastChange(decoding: $0) }
  }

  /// A failure to write is ignored: the change has been made, and only its undo is lost.
  func keep(_ change: LastChange, on link: BoardLink) {
    if !change.ops.isEmpty { try? changes.put(change.encoded(), as: link.boardID) }
  }
}

extension String {
  var isURL: Bool { drop(while: \.isLetter).hasPrefix("://") }
}

extension BoardLink {
  func isSameBoard(as url: String) -> Bool {
    (try? Self.address(in: url)).map { $0 == (server, boardID) } ?? false
  }
}
