import LiftboardCore
import LiftboardJSON
import LiftboardProtocol

/// A card's `repeat`: on which days a copy of it lands, at what time, and where.
package struct Schedule: Sendable, JSONReadable {
  package struct Occurrence: Equatable, Sendable {
    /// In the schedule's zone.
    package let day: CalendarDay
    /// As its clocks show it, such as `2027-03-01T09:00:00`.
    package let localTime: String
    /// In seconds since 1970.
    package let time: Int
  }

  /// Each search begins at the start, so that cannot be long ago.
  private static let startYears = 2000...2200

  package let list: ItemID
  package let firstDay: CalendarDay
  private let secondOfDay: Int
  private let rule: RecurrenceRule
  private let zone: TimeZone

  package init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    let start: String = try object.required("start")
    guard case .instant(let clock) = DueDate(start + (start.utf8.count == 16 ? ":00Z" : "Z")),
      case let day = CalendarDay(unixSeconds: clock), Self.startYears.contains(day.year)
    else {
      throw JSONError("must be a local time like 2027-03-01T09:00, in the years 2000 to 2200")
        .inside("start")
    }
    (firstDay, secondOfDay) = (day, clock - day.unixSeconds)

    let text: String = try object.required("rule")
    do { rule = try RecurrenceRule(text, from: day) } catch { throw error.inside("rule") }

    guard let zone = TimeZone(try object.required("zone")) else {
      throw JSONError("must be a time zone that this server knows, like Europe/Berlin or UTC")
        .inside("zone")
    }
    self.zone = zone
    list = ItemID(rawValue: try object.required("in"))
    guard list.isWellFormed else { throw JSONError("must be a list's id").inside("in") }
  }

  /// The last occurrence up to `now`, and the first after it. It goes through all earlier
  /// ones, so keep it off the loops.
  package func occurrences(around now: Int) -> (last: Occurrence?, next: Occurrence?) {
    func occurrence(_ day: CalendarDay) -> Occurrence {
      Occurrence(
        day: day, localTime: String(day.timestamp(atSecond: secondOfDay).dropLast()),
        time: zone.instant(on: day, atSecond: secondOfDay))
    }
    // No zone is a day away from UTC, so only the days near now need to be converted.
    let recent = CalendarDay(unixSeconds: now).adding(days: -1)
    var (last, next) = (CalendarDay?.none, CalendarDay?.none)
    rule.scan { day in
      if day < recent || occurrence(day).time <= now { last = day } else { next = day }
      return next == nil
    }
    return (last.map(occurrence), next.map(occurrence))
  }
}

extension Op {
  /// Throws if it sets a `repeat` that could never be followed.
  package func checkSchedules() throws(ErrorMessage) {
    var written: [JSONObject] = []
    switch action {
    case .edit(let edit):
      written = [edit.patch.fields]
    case .drop(let drop):
      for case .new(_, let fields, _) in drop.items { written.append(fields) }
      if let edit = drop.edit { written.append(edit.fields) }
    default:
      return
    }
    do throws(JSONError) {
      for fields in written { _ = try fields.optional(Field.repeat.rawValue, as: Schedule.self) }
    } catch {
      throw ErrorMessage(.badMessage, error.description, id: id)
    }
  }
}
