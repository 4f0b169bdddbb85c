import LiftboardCore
import LiftboardJSON

/// A part of the protocol that not every server has.
public struct Feature: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  /// Cards have a `number`.
  public static let numbers = Feature(rawValue: "numbers")
  /// An edit can have several items, and a `merge`.
  public static let editMany = Feature(rawValue: "editMany")
  /// A drop and a hover can have an edit.
  public static let dropEdit = Feature(rawValue: "dropEdit")
  /// Pointers outside a drag, and statuses.
  public static let point = Feature(rawValue: "point")
  /// A client can ask for only the presence that it can show.
  public static let attention = Feature(rawValue: "attention")
  /// Lists can change the cards that enter and leave them.
  public static let listEffects = Feature(rawValue: "listEffects")
}

extension Op.Action {
  /// A server without this would ignore a part of the op, and still answer that it was done.
  var requiredFeature: Feature? {
    switch self {
    case .drop(let drop) where drop.edit != nil: .dropEdit
    case .edit(let edit) where edit.items.count > 1 || !edit.patch.merge.isEmpty: .editMany
    default: nil
    }
  }
}
