import Glibc

extension String {
  /// Its bytes in a legacy encoding. Nil if that lacks one of its letters.
  func encoded(as encoding: String) -> [UInt8]? {
    let converter = iconv_open(encoding, "UTF-8")
    defer { iconv_close(converter) }
    var (input, output) = (utf8.map(CChar.init(bitPattern:)), [CChar](repeating: 0, count: 1024))
    var (left, room) = (input.count, output.count)
    input.withUnsafeMutableBufferPointer { input in
      output.withUnsafeMutableBufferPointer { output in
        var (source, target) = (input.baseAddress, output.baseAddress)
        iconv(converter, &source, &left, &target, &room)
      }
    }
    return left == 0 ? output.dropLast(room).map(UInt8.init(bitPattern:)) : nil
  }
}
