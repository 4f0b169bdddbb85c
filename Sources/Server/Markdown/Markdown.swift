import CMarkdown

/// GitHub's Markdown, as HTML that is safe to put in our page.
package enum Markdown {
  private typealias Node = OpaquePointer

  private static let safeSchemes = ["http://", "https://", "mailto:"]
  private static let extensions: [String] = {
    cmark_gfm_core_extensions_ensure_registered()
    return ["table", "strikethrough", "autolink", "tasklist"]
  }()

  /// Raw HTML shows as the text that it is, a link that is not to the web or to mail is only its
  /// text, and an image is a link, so that reading a card tells no other server.
  package static func html(_ text: [UInt8]) -> String {
    guard Complexity(of: text).isBearable else { return preformatted(text) }
    let options = CMARK_OPT_VALIDATE_UTF8 | CMARK_OPT_HARDBREAKS
    let parser = cmark_parser_new(options)
    defer { cmark_parser_free(parser) }
    for name in extensions {
      cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name))
    }
    cmark_parser_feed(parser, text.map(CChar.init(truncatingIfNeeded:)), text.count)
    guard let document = cmark_parser_finish(parser) else { return preformatted(text) }
    defer { cmark_node_free(document) }
    for node in nodes(under: document).reversed() { disarm(node) }
    return render(document, options: options, with: cmark_parser_get_syntax_extensions(parser))
  }

  private static func preformatted(_ text: [UInt8]) -> String {
    let block = cmark_node_new(CMARK_NODE_CODE_BLOCK)
    defer { cmark_node_free(block) }
    cmark_node_set_literal(block, String(decoding: text.filter { $0 != 0 }, as: UTF8.self))
    return render(block, options: CMARK_OPT_DEFAULT, with: nil)
  }

  private static func render(
    _ node: Node?, options: Int32, with extensions: UnsafeMutablePointer<cmark_llist>?
  ) -> String {
    guard let html = cmark_render_html(node, options, extensions) else { return "" }
    defer { free(html) }
    return String(cString: html)
  }

  /// Parents come before their children.
  private static func nodes(under document: Node) -> [Node] {
    let iterator = cmark_iter_new(document)
    defer { cmark_iter_free(iterator) }
    var nodes: [Node] = []
    while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE {
      if event == CMARK_EVENT_ENTER { nodes.append(cmark_iter_get_node(iterator)) }
    }
    return nodes
  }

  private static func disarm(_ node: Node) {
    switch cmark_node_get_type(node) {
    case CMARK_NODE_HTML_INLINE:
      replace(node, with: text(cmark_node_get_literal(node)))
    case CMARK_NODE_HTML_BLOCK:
      let paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH)
      cmark_node_append_child(paragraph, text(cmark_node_get_literal(node)))
      replace(node, with: paragraph)
    case CMARK_NODE_LINK, CMARK_NODE_IMAGE:
      let url = String(cString: cmark_node_get_url(node))
      let isSafe = safeSchemes.contains(where: url.lowercased().hasPrefix)
      let link = cmark_node_new(isSafe ? CMARK_NODE_LINK : CMARK_NODE_CUSTOM_INLINE)
      cmark_node_set_url(link, url)
      cmark_node_set_title(link, cmark_node_get_title(node))
      while let child = cmark_node_first_child(node) { cmark_node_append_child(link, child) }
      if cmark_node_first_child(link) == nil { cmark_node_append_child(link, text(url)) }
      replace(node, with: link)
    default:
      break
    }
  }

  private static func text(_ literal: UnsafePointer<CChar>?) -> Node? {
    let node = cmark_node_new(CMARK_NODE_TEXT)
    cmark_node_set_literal(node, literal)
    return node
  }

  /// Where a parent takes no such child, the node is only left out.
  private static func replace(_ node: Node, with other: Node?) {
    if cmark_node_replace(node, other) == 0 { cmark_node_free(other) }
    cmark_node_free(node)
  }
}
