import LiftboardCore

/// Reads all of a board's comments in the order of their ids, from a source that has them by card.
/// Between pages it holds only the id of each card's next comment.
struct CommentMerger {
  private typealias Cursor = (nextID: Int, card: ItemID)

  /// A comment can be 64 KB, so this many are about one chunk of the export at most.
  private static let pageComments = 4

  private let source: any ExportSource
  /// Comments that were added after the board was read have higher ids, and are left out.
  private let lastID: Int
  /// A binary heap, with the lowest id first.
  private var heap: [Cursor] = []

  init(of board: Board, source: any ExportSource) async throws {
    self.source = source
    lastID = board.seq
    for card in board.ids where board[card]?.commentCount ?? 0 > 0 {
      if let first = try await source.comments(on: card, after: nil, limit: 1).first {
        push((first.id, card))
      }
    }
  }

  /// The next few comments, or nil at the end. There may be none, if some were removed meanwhile.
  mutating func next() async throws -> [Comment]? {
    guard let (id, card) = pop() else { return nil }
    let page = try await source.comments(on: card, after: id - 1, limit: Self.pageComments)
    let bound = min(heap.first?.nextID ?? lastID, lastID)
    let taken = Array(page.prefix { $0.id <= bound })
    if taken.count < page.count {
      push((page[taken.count].id, card))
    } else if page.count == Self.pageComments, let last = page.last {
      push((last.id + 1, card))
    }
    return taken
  }

  private mutating func push(_ cursor: Cursor) {
    guard cursor.nextID <= lastID else { return }
    var index = heap.count
    heap.append(cursor)
    while index > 0, case let parent = (index - 1) / 2, heap[index].nextID < heap[parent].nextID {
      heap.swapAt(index, parent)
      index = parent
    }
  }

  private mutating func pop() -> Cursor? {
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
