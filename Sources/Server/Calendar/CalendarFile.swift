import CICal
import LiftboardCore

/// Due dates as an iCalendar file (RFC 5545). They are events, since few calendars show to-dos.
package struct CalendarFile: Sendable {
  package struct Entry: Sendable {
    /// Stays the same for a card, so that a calendar moves the event when the date changes.
    let id: String
    let title: String
    /// Where the card is, in words.
    let place: String
    let url: String
    let due: DueDate

    package init(id: String, title: String, place: String, url: String, due: DueDate) {
      self.id = id
      self.title = title
      self.place = place
      self.url = url
      self.due = due
    }
  }

  private let name: String
  private let entries: [Entry]

  package init(name: String, entries: [Entry]) {
    self.name = name
    self.entries = entries
  }

  package func encoded(at now: Int) -> [UInt8] {
    let title = icalproperty_new_x(name.asCalendarText)
    icalproperty_set_x_name(title, "X-WR-CALNAME")
    let calendar = Self.component(
      ICAL_VCALENDAR_COMPONENT,
      [
        icalproperty_new_version("2.0"), icalproperty_new_prodid("-//Liftboard//Due dates//EN"),
        title,
      ])
    defer { icalcomponent_free(calendar) }
    for entry in entries { icalcomponent_add_component(calendar, Self.event(entry, at: now)) }
    guard let text = icalcomponent_as_ical_string_r(calendar) else { return [] }
    defer { icalmemory_free_buffer(text) }
    return Array(String(cString: text).utf8)
  }

  /// With no end, an event lasts for its day, or for no time (§3.6.1).
  private static func event(_ entry: Entry, at now: Int) -> OpaquePointer? {
    let start =
      switch entry.due {
      case .day(let day): icaltimetype(day)
      case .instant(let seconds): utc(seconds)
      }
    return component(
      ICAL_VEVENT_COMPONENT,
      [
        icalproperty_new_uid(entry.id), icalproperty_new_dtstamp(utc(now)),
        icalproperty_new_dtstart(start), icalproperty_new_summary(entry.title.asCalendarText),
        // Many calendars do not show `URL`.
        icalproperty_new_description("\(entry.place.asCalendarText)\n\(entry.url)"),
        icalproperty_new_url(entry.url), icalproperty_new_transp(ICAL_TRANSP_TRANSPARENT),
      ])
  }

  private static func component(_ kind: icalcomponent_kind, _ properties: [OpaquePointer?])
    -> OpaquePointer?
  {
    let component = icalcomponent_new(kind)
    for property in properties { icalcomponent_add_property(component, property) }
    return component
  }

  private static func utc(_ seconds: Int) -> icaltimetype {
    icaltime_from_timet_with_zone(seconds, 0, icaltimezone_get_utc_timezone())
  }
}

extension String {
  /// One short line. The format has no way to write most control characters, or an empty value.
  fileprivate var asCalendarText: String {
    let scalars = unicodeScalars.prefix(300).map {
      $0.properties.generalCategory == .control ? " " : $0
    }
    return scalars.isEmpty ? "Untitled" : String(UnicodeScalarView(scalars))
  }
}
