import CMarkdown
import LiftboardCommonMark

/// Replaces whatever is unsafe with its text. It makes only nodes that any parent takes: a table's
/// cell refuses a custom node, for instance.
enum Sanitizer {
  private static let safeSchemes = ["http://", "https://", "mailto:"]

  /// A node's parent must have been sanitized before it.
  static func sanitize(_ node: Document.Node) {
    switch cmark_node_get_type(node) {
    case CMARK_NODE_HTML_INLINE:
      replace(node, with: text(cmark_node_get_literal(node)))
    case CMARK_NODE_HTML_BLOCK:
      let paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH)
      cmark_node_append_child(paragraph, text(cmark_node_get_literal(node)))
      replace(node, with: paragraph)
    case CMARK_NODE_LINK, CMARK_NODE_IMAGE:
      sanitize(link: node)
    case CMARK_NODE_CODE_BLOCK where cmark_node_get_literal(node)?.pointee == 0:
      // Words after a fence with no code under it are the text, and not a language.
      cmark_node_set_literal(node, cmark_node_get_fence_info(node))
      cmark_node_set_fence_info(node, "")
    default:
      break
    }
  }

  private static func sanitize(link node: Document.Node) {
    let url = String(cString: cmark_node_get_url(node))
    if cmark_node_first_child(node) == nil { cmark_node_append_child(node, text(url)) }
    if cmark_node_get_type(node) == CMARK_NODE_IMAGE, let file = BoardMarkup.file(at: url) {
      cmark_node_set_url(node, file)
      return
    }
    guard safeSchemes.contains(where: url.lowercased().hasPrefix), !isInLink(node) else {
      while let child = cmark_node_first_child(node), cmark_node_insert_before(node, child) != 0 {}
      return cmark_node_free(node)
    }
    let link = cmark_node_new(CMARK_NODE_LINK)
    cmark_node_set_url(link, url)
    cmark_node_set_title(link, cmark_node_get_title(node))
    while let child = cmark_node_first_child(node), cmark_node_append_child(link, child) != 0 {}
    replace(node, with: link)
  }

  /// HTML has no link inside a link, or inside an image, so one that is there is only its text.
  static func isInLink(_ node: Document.Node) -> Bool {
    sequence(first: node) { cmark_node_parent($0) }.dropFirst()
      .contains { [CMARK_NODE_LINK, CMARK_NODE_IMAGE].contains(cmark_node_get_type($0)) }
  }

  private static func text(_ literal: UnsafePointer<CChar>?) -> Document.Node? {
    let node = cmark_node_new(CMARK_NODE_TEXT)
    cmark_node_set_literal(node, literal)
    return node
  }

  private static func replace(_ node: Document.Node, with other: Document.Node?) {
    if cmark_node_replace(node, other) == 0 { cmark_node_free(other) }
    cmark_node_free(node)
  }
}
