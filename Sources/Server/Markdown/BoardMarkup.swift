import CMarkdown
import LiftboardCommonMark

/// What a text can say about its own board: a card's number, a picture among a card's files, and
/// checkboxes that the page can tick.
///
/// cmark has no way to add an attribute, so the last step rewrites the starts of three tags. It
/// escapes every `<` of the text, so only its own tags can match.
enum BoardMarkup {
  private static let numberLink = "?card=%23"
  private static let fileScheme = "file:"

  /// The file that an image shows, if its address is `file:ID`.
  static func file(at url: String) -> String? {
    let id = url.utf8.dropFirst(fileScheme.utf8.count)
    let isID = (1...64).contains(id.count) && id.allSatisfy(isWordByte)
    return url.hasPrefix(fileScheme) && isID ? String(id) : nil
  }

  /// The line of each checkbox, counted from 1.
  static func taskLines(in document: Document) -> [Int] {
    var lines: [Int] = []
    document.forEachNode { node in
      guard String(cString: cmark_node_get_type_string(node)) == "tasklist" else { return }
      lines.append(Int(cmark_node_get_start_line(node)))
    }
    return lines
  }

  /// Makes a link of each `#42` that is a word by itself. It comes after the sanitizer, which has
  /// left no other link that begins with `?`.
  static func linkNumbers(in document: Document) {
    document.forEachNode { node in
      guard cmark_node_get_type(node) == CMARK_NODE_TEXT, !Sanitizer.isInLink(node) else { return }
      let text = [UInt8](cString: cmark_node_get_literal(node))
      var start = 0
      for range in numbers(in: text) {
        let link = cmark_node_new(CMARK_NODE_LINK)
        cmark_node_set_url(
          link, numberLink + String(decoding: text[range].dropFirst(), as: UTF8.self))
        cmark_node_append_child(link, textNode(text[range]))
        for new in [textNode(text[start..<range.lowerBound]), link]
        where cmark_node_insert_before(node, new) == 0 {
          cmark_node_free(new)
        }
        start = range.upperBound
      }
      if start > 0 { cmark_node_set_literal(node, cString(text[start...])) }
    }
  }

  static func addingAttributes(to html: [UInt8], taskLines: [Int]) -> [UInt8] {
    let (link, image) = (#"a href="\#(numberLink)"#.utf8, #"img src=""#.utf8)
    let checkbox = #"input type="checkbox""#.utf8
    var lines = taskLines[...]
    let tags = html.split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
    let rewritten = tags.enumerated().map { index, tag -> [UInt8] in
      guard index > 0 else { return Array(tag) }
      if tag.starts(with: link) {
        let number = tag.dropFirst(link.count).prefix(while: isDigit)
        return Array(#"a data-number=""#.utf8) + number + [UInt8(ascii: "\"")] + tag.dropFirst()
      }
      if tag.starts(with: image) {
        return Array(#"img data-file=""#.utf8) + tag.dropFirst(image.count)
      }
      guard tag.starts(with: checkbox), let line = lines.popFirst() else { return Array(tag) }
      return Array(checkbox) + #" data-line="\#(line)""#.utf8 + tag.dropFirst(checkbox.count)
    }
    return Array(rewritten.joined(separator: [UInt8(ascii: "<")]))
  }

  private static func numbers(in text: [UInt8]) -> [Range<Int>] {
    text.indices.compactMap { start in
      guard text[start] == UInt8(ascii: "#") else { return nil }
      let digits = text[(start + 1)...].prefix(13).prefix(while: isDigit)
      let isJoined = { (byte: UInt8?) in byte.map { isWordByte($0) && $0 != UInt8(ascii: "-") } }
      let before = text[..<start].last
      guard (1...12).contains(digits.count), digits.first != UInt8(ascii: "0"),
        isJoined(before) != true, !"&/#".utf8.contains(before ?? 0),
        isJoined(text[digits.endIndex...].first) != true
      else { return nil }
      return start..<digits.endIndex
    }
  }

  private static func isDigit(_ byte: UInt8) -> Bool { ("0"..."9").contains(Unicode.Scalar(byte)) }

  /// Only ASCII counts, since Japanese and Chinese put no space around a number.
  private static func isWordByte(_ byte: UInt8) -> Bool {
    isDigit(byte) || ("a"..."z").contains(Unicode.Scalar(byte | 0x20)) || "_-".utf8.contains(byte)
  }

  private static func cString(_ text: ArraySlice<UInt8>) -> [CChar] {
    text.map(CChar.init(truncatingIfNeeded:)) + [0]
  }

  private static func textNode(_ text: ArraySlice<UInt8>) -> Document.Node? {
    let node = cmark_node_new(CMARK_NODE_TEXT)
    cmark_node_set_literal(node, cString(text))
    return node
  }
}
