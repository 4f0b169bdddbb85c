import LiftboardCore

extension String {
  /// Makes every imported string, and drops combining marks beyond ``Limits/letterMarks``.
  init(utf8 bytes: some Collection<UInt8>) {
    self.init(decoding: bytes, as: UTF8.self)
    guard bytes.count > Limits.letterMarks * 2, bytes.contains(where: { $0 >= 0x80 }) else {
      return
    }
    var marks = 0
    unicodeScalars = unicodeScalars.filter { scalar in
      marks = scalar.isMark ? marks + 1 : 0
      return marks <= Limits.letterMarks
    }
  }

  init(_ scalars: [Unicode.Scalar]) {
    var bytes: [UInt8] = []
    for scalar in scalars { UTF8.encode(scalar) { bytes.append($0) } }
    self.init(utf8: bytes)
  }

  var isBlank: Bool {
    utf8.first?.isVisibleASCII != true && unicodeScalars.allSatisfy(\.isWhitespace)
  }

  /// Nil if the text is blank.
  var nonBlank: String? { isBlank ? nil : self }

  var trimmed: String {
    if utf8.first?.isVisibleASCII == true, utf8.last?.isVisibleASCII == true { return self }
    let scalars = unicodeScalars
    guard let first = scalars.firstIndex(where: { !$0.isWhitespace }),
      let last = scalars.lastIndex(where: { !$0.isWhitespace })
    else { return "" }
    return String(scalars[first...last])
  }

  var isInCapitals: Bool {
    utf8.count < 100 && !contains(where: \.isLowercase) && contains(where: \.isUppercase)
  }

  /// A key for comparing names, which ignores case and spacing.
  var folded: String {
    let lower = clipped(toCharacters: Limits.titleCharacters).lowercased()
    guard lower.unicodeScalars.contains(where: \.isWhitespace) else { return lower }
    return lower.unicodeScalars.split(whereSeparator: \.isWhitespace).map(String.init)
      .joined(separator: " ")
  }

  /// Only the letters and digits, in lower case, so that “Due date” and `DUE_DATE` are one word.
  /// Empty for a text that is too long to be a keyword.
  var keyword: String {
    guard (1...64).contains(utf8.count) else { return "" }
    guard utf8.contains(where: { $0 >= 0x80 }) else {
      // It is asked of most cells, and this way a short one needs no allocation.
      return String(unsafeUninitializedCapacity: utf8.count) { buffer in
        buffer.initialize(from: utf8.lazy.filter { $0.isLetter || $0.isDigit }.map { $0 | 0x20 }).1
      }
    }
    var (kept, isAfterLetter) = ([UInt8](), false)
    for scalar in unicodeScalars {
      let isFullWidth = (0xFF01...0xFF5E).contains(scalar.value)
      if scalar.isASCII || isFullWidth {
        let byte = UInt8(isFullWidth ? scalar.value - 0xFEE0 : scalar.value)
        isAfterLetter = byte.isLetter
        if byte.isLetter || byte.isDigit { kept.append(byte | 0x20) }
      } else if scalar == "ı" || scalar == "İ" {
        // Turkish pairs them with I and i, which `lowercased` does not know.
        kept.append(UInt8(ascii: "i"))
      } else {
        isAfterLetter = scalar.properties.isAlphabetic || (isAfterLetter && scalar.isMark)
        guard isAfterLetter || scalar.properties.numericType != nil else { continue }
        UTF8.encode(scalar) { kept.append($0) }
      }
    }
    return String(decoding: kept, as: UTF8.self).lowercased()
  }

  /// Whether these bytes are in it. `contains` compares whole characters, at many times the cost.
  func holds(_ part: String) -> Bool {
    guard let first = part.utf8.first else { return true }
    return utf8.indices.contains { utf8[$0] == first && utf8[$0...].starts(with: part.utf8) }
  }

  /// A whole number, however a spreadsheet has dressed it: `10,003`, `10003.0` or `1.0003E+04`.
  var wholeNumber: Int? {
    guard utf8.count < 24, utf8.first?.isDigit == true else { return nil }
    if let number = Int(self) { return number }
    let groups = utf8.split { !$0.isDigit }
    if groups.count > 1, groups[0].count < 4, groups.dropFirst().allSatisfy({ $0.count == 3 }),
      !utf8.contains(where: { $0.isLetter || $0.isAny(of: "-/") })
    {
      return Int(String(utf8: Array(groups.joined())))
    }
    // A larger one has lost digits.
    return Double(self).flatMap { $0 < 1e9 ? Int(exactly: $0) : nil }
  }

  /// A short quotation, for a note.
  var quoted: String {
    let start = clipped(toCharacters: 60)
    return "“\(start)\(start.utf8.count < utf8.count ? "…" : "")”"
  }

  /// Counts code points, as ``Limits`` does.
  func clipped(toCharacters limit: Int) -> String {
    utf8.count <= limit ? self : String(unicodeScalars.prefix(limit))
  }

  func clipped(toBytes limit: Int) -> String {
    guard utf8.count > limit else { return self }
    var end = utf8.index(startIndex, offsetBy: limit)
    while UTF8.isContinuation(utf8[end]) { utf8.formIndex(before: &end) }
    return String(unicodeScalars[..<end])
  }
}

extension Unicode.Scalar {
  /// Asking Unicode's tables about every ASCII letter would be much of an import's time.
  var isWhitespace: Bool { isASCII ? UInt8(value).isWhitespace : properties.isWhitespace }
}
