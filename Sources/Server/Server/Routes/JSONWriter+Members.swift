import LiftboardCore
import LiftboardJSON

extension JSONWriter {
  /// An RFC 3339 instant, or `null`.
  mutating func member(_ name: String, time: Int?) {
    member(name, time.map(CalendarDay.timestamp))
  }

  mutating func member<Element>(
    _ name: String, each elements: some Sequence<Element>,
    _ write: (Element, inout JSONWriter) -> Void
  ) {
    self.name(name)
    array { writer in for element in elements { writer.object { write(element, &$0) } } }
  }
}
