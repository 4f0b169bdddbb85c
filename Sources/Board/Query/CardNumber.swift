import LiftboardCore

extension String {
  /// The 42 of `#42`. Nil for any other text.
  package var cardNumber: Int? {
    first == "#" && dropFirst().allSatisfy(\.isNumber) ? Int(dropFirst()) : nil
  }
}

extension Item {
  /// As in `#42`.
  package var shownNumber: String? { number.map { "#\($0)" } }
}

extension Board {
  /// The item that a link's `card` names, by its id or its number.
  package func item(referredToAs name: String) -> ItemID? {
    if let number = name.cardNumber { return card(numbered: number) }
    return contains(ItemID(rawValue: name)) ? ItemID(rawValue: name) : nil
  }
}
