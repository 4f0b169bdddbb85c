extension Unicode.Scalar {
  /// Whether it belongs to the letter before it, and so counts toward ``Limits/letterMarks``.
  package var isMark: Bool {
    // No mark comes before U+0300.
    value >= 0x300
      && (properties.isGraphemeExtend || properties.canonicalCombiningClass != .notReordered)
  }
}
