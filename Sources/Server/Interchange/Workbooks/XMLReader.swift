import CExpat

/// Reads XML a piece at a time with expat. Names come without their namespaces' prefixes.
final class XMLReader {
  enum Event {
    case start(String, attributes: [String: String])
    case text([UInt8])
    case end(String)
  }

  private static let depthLimit = 64

  private let parser = XML_ParserCreate(nil)
  private var events: [Event] = []
  private var depth = 0

  init() {
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetElementHandler(
      parser, { XMLReader.reader($0)?.start($1, attributes: $2) },
      { XMLReader.reader($0)?.end($1) })
    XML_SetCharacterDataHandler(parser) { reader, text, count in
      let bytes = UnsafeRawBufferPointer(start: text, count: Int(count))
      XMLReader.reader(reader)?.events.append(.text(Array(bytes)))
    }
    // No workbook has a DTD, and its entities could multiply the text.
    XML_SetStartDoctypeDeclHandler(parser) { reader, _, _, _, _ in XMLReader.reader(reader)?.stop()
    }
  }

  deinit { XML_ParserFree(parser) }

  /// The events that this piece completes. An empty piece is the end.
  func read(_ piece: ArraySlice<UInt8>) throws(ImportError) -> [Event] {
    let status = piece.withUnsafeBytes { bytes in
      XML_Parse(
        parser, bytes.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(bytes.count),
        bytes.isEmpty ? 1 : 0)
    }
    guard status == XML_STATUS_OK else { throw .damagedArchive }
    return exchange(&events, with: [])
  }

  private static func reader(_ pointer: UnsafeMutableRawPointer?) -> XMLReader? {
    pointer.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
  }

  private static func localName(_ name: UnsafePointer<CChar>?) -> String {
    guard var start = name else { return "" }
    var cursor = start
    while cursor.pointee != 0 {
      if cursor.pointee == CChar(UInt8(ascii: ":")) { start = cursor + 1 }
      cursor += 1
    }
    return String(cString: start)
  }

  private func start(
    _ name: UnsafePointer<CChar>?, attributes list: UnsafeMutablePointer<UnsafePointer<CChar>?>?
  ) {
    depth += 1
    guard depth <= Self.depthLimit else { return stop() }
    var (attributes, pair) = ([String: String](), list)
    while let name = pair?[0], let value = pair?[1] {
      attributes[Self.localName(name)] = String(cString: value)
      pair = pair?.advanced(by: 2)
    }
    events.append(.start(Self.localName(name), attributes: attributes))
  }

  private func end(_ name: UnsafePointer<CChar>?) {
    depth -= 1
    events.append(.end(Self.localName(name)))
  }

  private func stop() { XML_StopParser(parser, 0) }
}

extension ZipArchive {
  /// An entry that is missing has no events.
  func readXML(_ name: String, _ handle: (XMLReader.Event) throws(ImportError) -> Void)
    throws(ImportError)
  {
    let reader = XMLReader()
    // expat scans an unfinished tag again for each piece, so pieces grow while nothing comes of them.
    var (pending, wanted) = ([UInt8](), 0)
    func flush() throws(ImportError) {
      let events = try reader.read(pending[...])
      wanted = events.isEmpty ? pending.count * 2 : 0
      pending.removeAll(keepingCapacity: true)
      for event in events { try handle(event) }
    }
    let exists = try read(name) { piece throws(ImportError) in
      pending += piece
      if pending.count >= wanted { try flush() }
    }
    guard exists else { return }
    if !pending.isEmpty { try flush() }
    try flush()
  }
}
