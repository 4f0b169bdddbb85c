extension Unicode.Scalar {
  /// Whether it belongs to the letter before it, and so counts toward ``Limits/letterMarks``.
  package var isMark: Bool {
    !isASCII && (properties.isGraphemeExtend || properties.canonicalCombiningClass != .notReordered)
  }
}
