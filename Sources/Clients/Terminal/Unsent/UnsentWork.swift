import LiftboardCore

/// Everything that would be lost if a terminal ended now.
struct UnsentWork: Equatable, Sendable {
  /// An op with no answer yet. Sent again with the same id and client, it lands only once.
  struct PendingOp: Equatable, Sendable {
    let op: Op
    /// The protocol's `client`.
    let client: String
    /// In Unix time.
    let madeAt: Int
    /// The text that it carries, to give back if it is refused.
    let draft: Draft?
  }

  /// A file whose bytes have not all been stored yet.
  struct Upload: Equatable, Sendable {
    let placeholder: ItemID
    let path: String
    let size: Int
  }

  var ops: [PendingOp] = []
  var uploads: [Upload] = []
  var drafts: [Draft] = []
  /// The draft that is open in the user's editor. Its latest text is in the editor's file.
  var editing: Draft?

  var isEmpty: Bool { self == UnsentWork() }

  var editorFolders: Set<String> {
    Set((ops.map(\.draft) + drafts + [editing]).compactMap { $0?.editorFolder })
  }

  /// Adds what is not here yet. A terminal that is killed while it takes over another's work
  /// leaves that work in both files.
  mutating func merge(_ other: UnsentWork) {
    let known = Set(ops.map { [$0.client, $0.op.id] })
    ops += other.ops.filter { !known.contains([$0.client, $0.op.id]) }
    uploads += other.uploads.filter { !uploads.contains($0) }
    drafts += other.drafts.filter { !drafts.contains($0) }
  }
}
