import Glibc
import LiftboardCore

extension CalendarDay {
  /// The date in this machine's time zone.
  static var today: CalendarDay {
    var (seconds, parts) = (time(nil), tm())
    localtime_r(&seconds, &parts)
    return CalendarDay(parts)
  }
}
