/// Which way round a date such as 03/04/27 is meant.
package enum DateOrder: String, CaseIterable, Sendable {
  case dayFirst = "day-first"
  case monthFirst = "month-first"
  /// Only for a year of two digits, since one of four shows where it is.
  case yearFirst = "year-first"
}
