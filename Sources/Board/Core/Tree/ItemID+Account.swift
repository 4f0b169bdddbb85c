/// An account is a person of a board through an item in `$people`, whose id says whose it is.
extension ItemID {
  /// An id is never used twice, so a person that was deleted for good comes back as a later one.
  package init(personOf account: String, generation: Int) {
    self.init(rawValue: "account-\(account)\(generation == 0 ? "" : "-\(generation)")")
  }

  package var account: String? {
    rawValue.hasPrefix("account-") ? String(rawValue.dropFirst(8).prefix { $0 != "-" }) : nil
  }
}
