import LiftboardCore

/// Something that an account is told. It is stored without any text of the board, which is looked
/// up as it is read, so what is deleted leaves it at once.
package struct Notice: Equatable, Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case mention, assigned, comment, due
  }

  package enum Delivery: String, Sendable {
    case off, inbox, mail
  }

  package let id: Int
  package let board: String
  package let item: ItemID
  package let kind: Kind
  /// Who caused it. Empty for a due date.
  package let name: String
  package let time: Int
  package let isRead: Bool
  /// A guest can take any name, a colleague's too.
  package var isFromGuest = false
  package var boardTitle = ""
  package var title = ""
  /// The start of the comment, or the due date.
  package var detail = ""

  package init(
    id: Int, board: String, item: ItemID, kind: Kind, name: String, time: Int, isRead: Bool
  ) {
    self.id = id
    self.board = board
    self.item = item
    self.kind = kind
    self.name = name
    self.time = time
    self.isRead = isRead
  }

  package var sentence: String {
    let name = isFromGuest ? "\(name) (guest)" : name
    let card = "“\(title.isEmpty ? "Untitled" : title)”"
    let comment = detail.isEmpty ? "" : ": \(detail)"
    return switch kind {
    case .mention: "\(name) mentioned you on \(card)\(comment)"
    case .assigned: "\(name) assigned you to \(card)"
    case .comment: "\(name) commented on \(card)\(comment)"
    case .due: "\(card) is due on \(detail.prefix(10))"
    }
  }
}
