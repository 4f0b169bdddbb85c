/// An array that is copied on write a page at a time. Changing one element of a copy therefore
/// costs a page, and not the whole array, which makes a copy of a board cheap to keep or to change.
struct PagedArray<Element: Sendable>: Sendable {
  private static var pageBits: Int { 8 }
  private static var offsetMask: Int { 1 << pageBits - 1 }

  private var pages: [[Element]] = []
  private(set) var count = 0

  subscript(index: Int) -> Element {
    get { pages[index >> Self.pageBits][index & Self.offsetMask] }
    _modify { yield &pages[index >> Self.pageBits][index & Self.offsetMask] }
  }

  mutating func append(_ element: Element) {
    if count & Self.offsetMask == 0 { pages.append([]) }
    pages[pages.count - 1].append(element)
    count += 1
  }
}
