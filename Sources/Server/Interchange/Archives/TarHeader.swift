/// The header of a file in a tar archive (POSIX ustar).
struct TarHeader {
  static let blockBytes = 512
  private static let sizeField = 124..<136
  private static let checksumField = 148..<156

  /// At most 100 bytes.
  let name: String
  let size: Int

  /// The zeros that fill the file's last block.
  var paddingBytes: Int { (Self.blockBytes - size % Self.blockBytes) % Self.blockBytes }

  func encoded(unixSeconds: Int) -> [UInt8] {
    var block = [UInt8](repeating: 0, count: Self.blockBytes)
    func put(_ bytes: some Collection<UInt8>, at offset: Int) {
      block.replaceSubrange(offset..<offset + bytes.count, with: bytes)
    }
    func octal(_ number: Int, digits: Int) -> [UInt8] {
      (0..<digits).reversed().map { UInt8(ascii: "0") + UInt8(number >> (3 * $0) & 7) }
    }
    put(name.utf8.prefix(100), at: 0)
    for (offset, number) in [(100, 0o644), (108, 0), (116, 0)] {
      put(octal(number, digits: 7), at: offset)
    }
    // From 8 GB, a size is binary, after a byte that says so. That is GNU's extension.
    let binary = [0x80, 0, 0, 0] + withUnsafeBytes(of: size.bigEndian, Array.init)
    put(size < 1 << 33 ? octal(size, digits: 11) : binary, at: Self.sizeField.lowerBound)
    put(octal(unixSeconds, digits: 11), at: 136)
    put("0".utf8, at: 156)
    put("ustar\u{0}00".utf8, at: 257)
    put(
      octal(Self.checksum(of: block), digits: 6) + [0, .space], at: Self.checksumField.lowerBound)
    return block
  }

  private static func checksum(of block: [UInt8]) -> Int {
    block.indices.reduce(0) { $0 + Int(checksumField.contains($1) ? .space : block[$1]) }
  }
}

extension TarHeader {
  /// Nil if the block is no header.
  init?(_ block: [UInt8]) {
    func octal(_ field: Range<Int>) -> Int? {
      Int(String(utf8: block[field].drop(while: \.isBlank).prefix(while: \.isDigit)), radix: 8)
    }
    let isBinary = block[Self.sizeField].starts(with: [0x80, 0, 0, 0, 0, 0])
    let size =
      isBinary
      ? block[Self.sizeField].suffix(6).reduce(0) { $0 << 8 | Int($1) } : octal(Self.sizeField)
    guard let size, octal(Self.checksumField) == Self.checksum(of: block) else { return nil }
    self.init(name: String(utf8: block.prefix(100).prefix { $0 != 0 }), size: size)
  }
}
