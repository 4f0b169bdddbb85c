import CMarkdown

/// A text as cmark-gfm has parsed it. It owns the nodes, which live as long as it does.
package final class Document {
  package typealias Node = OpaquePointer

  private static let options = CMARK_OPT_VALIDATE_UTF8 | CMARK_OPT_HARDBREAKS
  private static let extensions: [String] = {
    cmark_gfm_core_extensions_ensure_registered()
    return ["table", "strikethrough", "autolink", "tasklist"]
  }()

  private let parser = cmark_parser_new(Document.options)
  private let root: Node?

  package init(parsing text: [UInt8]) {
    for name in Self.extensions {
      cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name))
    }
    cmark_parser_feed(parser, text.map(CChar.init(truncatingIfNeeded:)), text.count)
    root = cmark_parser_finish(parser)
  }

  /// The text as one block of code, unparsed.
  package init(preformatted text: [UInt8]) {
    root = cmark_node_new(CMARK_NODE_CODE_BLOCK)
    cmark_node_set_literal(root, String(decoding: text.filter { $0 != 0 }, as: UTF8.self))
  }

  deinit {
    cmark_node_free(root)
    cmark_parser_free(parser)
  }

  package func withRoot<Value>(_ body: (Node?) -> Value) -> Value {
    withExtendedLifetime(self) { body(root) }
  }

  /// Visits parents before their children. `visit` may free the node that it is given.
  package func forEachNode(_ visit: (Node) -> Void) {
    let iterator = cmark_iter_new(root)
    var nodes: [Node] = []
    while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE {
      if event == CMARK_EVENT_ENTER { nodes.append(cmark_iter_get_node(iterator)) }
    }
    cmark_iter_free(iterator)
    withExtendedLifetime(self) { nodes.forEach(visit) }
  }

  package func html() -> [UInt8] {
    withExtendedLifetime(self) {
      let html = cmark_render_html(root, Self.options, cmark_parser_get_syntax_extensions(parser))
      defer { free(html) }
      return [UInt8](cString: html)
    }
  }
}

extension [UInt8] {
  /// The bytes of a C string, which need not be UTF-8.
  package init(cString: UnsafePointer<CChar>?) {
    self = UnsafeRawBufferPointer(start: cString, count: cString.map { strlen($0) } ?? 0).map(
      \.self)
  }
}
