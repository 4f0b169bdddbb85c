import LiftboardCore
import LiftboardRecords

/// Reads all of a board's comments in the order of their ids, from a source that has them by card.
/// Between pages it holds only the id of each card's next comment.
struct CommentMerger {
  /// A comment can be 64 KB, so this many are about one chunk of the export at most.
  private static let pageComments = 4
  /// Each read is a trip to another thread, so it serves many cards.
  private static let mostCardsPerRead = 256

  private let source: any ExportSource
  /// Comments that were added after the board was read have higher ids, and are left out.
  private let lastID: Int
  /// A binary heap, with the lowest id first.
  private var heap: [CommentCursor] = []
  /// Twice as many as the last read had a use for, so that little is read in vain.
  private var cardsPerRead = 1

  init(of board: Board, source: any ExportSource) async throws {
    self.source = source
    lastID = board.seq
    var cards = board.ids.filter { board[$0]?.commentCount ?? 0 > 0 }[...]
    while !cards.isEmpty {
      let cursors = cards.prefix(Self.mostCardsPerRead).map { CommentCursor(on: $0) }
      let pages = try await source.comments(from: cursors, limit: 1)
      for first in pages.joined() { push(CommentCursor(on: first.card, at: first.id)) }
      cards.removeFirst(pages.count)
    }
  }

  /// The next few comments, or nil at the end. There may be none, if some were removed meanwhile.
  mutating func next() async throws -> [Comment]? {
    let cursors = (0..<cardsPerRead).compactMap { _ in pop() }
    guard !cursors.isEmpty else { return nil }
    let pages = try await source.comments(from: cursors, limit: Self.pageComments)
    for cursor in cursors.dropFirst(pages.count) { push(cursor) }
    // Beyond this there may be comments that have not been read.
    let fullEnds = pages.filter { $0.count == Self.pageComments }.compactMap(\.last?.id)
    let bound = fullEnds.reduce(min(heap.first?.nextID ?? lastID, lastID), min)
    for page in pages {
      if let waiting = page.first(where: { $0.id > bound }) {
        push(CommentCursor(on: waiting.card, at: waiting.id))
      } else if page.count == Self.pageComments, let last = page.last {
        push(CommentCursor(on: last.card, at: last.id + 1))
      }
    }
    let useful = pages.count { $0.first?.id ?? .max <= bound }
    cardsPerRead = min(max(useful * 2, 1), Self.mostCardsPerRead)
    return pages.joined().filter { $0.id <= bound }.sorted { $0.id < $1.id }
  }

  private mutating func push(_ cursor: CommentCursor) {
    guard cursor.nextID <= lastID else { return }
    var index = heap.count
    heap.append(cursor)
    while index > 0, case let parent = (index - 1) / 2, heap[index].nextID < heap[parent].nextID {
      heap.swapAt(index, parent)
      index = parent
    }
  }

  private mutating func pop() -> CommentCursor? {
    guard !heap.isEmpty else { return nil }
    heap.swapAt(0, heap.count - 1)
    let lowest = heap.removeLast()
    var index = 0
    while case var child = 2 * index + 1, child < heap.count {
      if child + 1 < heap.count, heap[child + 1].nextID < heap[child].nextID { child += 1 }
      guard heap[child].nextID < heap[index].nextID else { break }
      heap.swapAt(index, child)
      index = child
    }
    return lowest
  }
}
