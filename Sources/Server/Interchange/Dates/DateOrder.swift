/// Which way round a date such as 03/04/2027 is meant.
package enum DateOrder: String, CaseIterable, Sendable {
  case dayFirst = "day-first"
  case monthFirst = "month-first"

  var opposite: DateOrder { self == .dayFirst ? .monthFirst : .dayFirst }
}
