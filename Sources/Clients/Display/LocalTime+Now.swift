import Glibc
import LiftboardQuery

extension LocalTime {
  package static var now: LocalTime { LocalTime(unixSeconds: time(nil)) }
}

extension String {
  /// This RFC 3339 instant in local time. Any other text is returned as it is, made harmless.
  package var asLocalTime: String { LocalTime(instant: self)?.description ?? harmless }
}
