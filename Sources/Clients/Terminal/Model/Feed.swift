import LiftboardClient
import LiftboardCore

/// The comments or the activity in an open panel. It is fetched again whole whenever it may have
/// changed, since a deletion takes text out of its past too.
struct Feed {
  enum Source: Equatable, Sendable {
    case comments(on: ItemID)
    /// With nil, that of the whole board.
    case activity(of: ItemID?)
  }

  struct Entry: Equatable, Sendable {
    let author: String
    let at: String
    let text: String
    var isEdited = false
  }

  struct Query: Equatable, Sendable {
    let source: Source
    let limit: Int
  }

  typealias Answer = Result<(entries: [Entry], hasMore: Bool), ClientError>

  private static let pageLength = 50

  let source: Source
  /// Nil until the first one has come.
  private(set) var answer: Answer?
  private var limit = pageLength
  private var isStale = true
  private var isFetching = false

  init(_ source: Source) { self.source = source }

  /// What to fetch now, if anything. One fetch runs at a time, however busy the board is.
  mutating func takeQuery() -> Query? {
    guard isStale, !isFetching else { return nil }
    (isStale, isFetching) = (false, true)
    return Query(source: source, limit: limit)
  }

  mutating func receive(_ answer: Answer) { (self.answer, isFetching) = (answer, false) }

  mutating func wantOlder() {
    guard case .success((let entries, hasMore: true)) = answer, entries.count >= limit else {
      return
    }
    (limit, isStale) = (limit + Self.pageLength, true)
  }

  mutating func handle(_ update: Update) {
    switch (update, source) {
    case (.event(let event), .comments(let card)):
      isStale = isStale || (event.comment ?? event.editedComment)?.card == card
    case (.event, .activity), (.snapshot, _), (.status(.live), _): isStale = true
    default: break
    }
  }
}

extension Feed.Query {
  func fetch(from api: BoardAPI) async -> Feed.Answer {
    do {
      switch source {
      case .comments(let card):
        let page = try await api.comments(on: card, limit: limit)
        return .success(
          (
            page.entries.map {
              .init(author: $0.author, at: $0.at, text: $0.text, isEdited: $0.edited != nil)
            }, page.hasMore
          ))
      case .activity(let item):
        let page = try await api.activity(of: item, limit: limit)
        return .success(
          (page.entries.map { .init(author: $0.name, at: $0.at, text: $0.text) }, page.hasMore))
      }
    } catch {
      return .failure(error)
    }
  }
}
