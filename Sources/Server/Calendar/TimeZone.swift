import CICal
import LiftboardCore
import LiftboardSystem

/// A zone of the system's time zone database, such as `Europe/Berlin`.
struct TimeZone: Sendable {
  /// libical fills its table of zones as they are asked for. The value is unused. One of no size
  /// would share the mutex's address, which ThreadSanitizer takes for a race.
  private static let library = Locked(0)

  /// The present name for each old one. Browsers still say `Asia/Calcutta`, but Debian 13 and
  /// Ubuntu 24.04 have no file of that name.
  private static let presentNames: [Substring: String] = {
    let source = (try? File(reading: "/usr/share/zoneinfo/tzdata.zi").readToEnd()) ?? []
    var names: [Substring: String] = [:]
    for line in source.split(separator: UInt8(ascii: "\n")) where line.starts(with: "L ".utf8) {
      let words = String(decoding: line, as: UTF8.self).split(separator: " ")
      if words.count == 3 { names[words[2]] = String(words[1]) }
    }
    return names
  }()

  let name: String

  /// libical opens the name as a file among the zones, so it must not be able to lead elsewhere.
  init?(_ given: String) {
    let name = Self.presentNames[given[...]] ?? given
    let parts = name.split(separator: "/", omittingEmptySubsequences: false)
    let isPlain = parts.allSatisfy { part in
      part.first?.isUppercase == true
        && part.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "_+-".contains($0)) }
    }
    guard isPlain, Self.library.withLock({ _ in icaltimezone_get_builtin_timezone(name) != nil })
    else { return nil }
    self.name = name
  }

  /// When its clocks show this many seconds into the day. A time that they skip or show twice is
  /// still one instant.
  func instant(on day: CalendarDay, atSecond second: Int) -> Int {
    var time = icaltimetype(day)
    time.is_date = 0
    (time.hour, time.minute) = (Int32(second / 3600), Int32(second / 60 % 60))
    let offset = Self.library.withLock { _ in
      icaltimezone_get_utc_offset(icaltimezone_get_builtin_timezone(name), &time, nil)
    }
    return day.unixSeconds + second - Int(offset)
  }
}

extension icaltimetype {
  init(_ day: CalendarDay) {
    // `icaltime_null_date()` has an hour of -1, from which a recurrence never gets any further.
    self = icaltime_null_time()
    is_date = 1
    (year, month, self.day) = (Int32(day.year), Int32(day.month), Int32(day.day))
  }
}

extension CalendarDay {
  /// Nil for libical's null time.
  init?(_ time: icaltimetype) {
    self.init(year: Int(time.year), month: Int(time.month), day: Int(time.day))
  }
}
