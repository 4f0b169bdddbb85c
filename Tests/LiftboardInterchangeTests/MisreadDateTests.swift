import LiftboardCore
import LiftboardInterchange
import LiftboardJSON
import Testing

/// Dates that could come in as the wrong day.
@Suite struct MisreadDateTests {
  private func dues(_ dates: [String], heading: String = "Title,Due") throws -> (
    dues: [JSON?], Import
  ) {
    let result = try imported(
      heading + "\n" + dates.enumerated().map { "c\($0),\"\($1)\"\n" }.joined())
    return (dates.indices.map { result["c\($0)", "due"] }, result)
  }

  @Test func aWeekdayProvesThatTheYearIsFirst() throws {
    let (dues, result) = try dues(["Wed 27/02/10", "27/02/11 (木)"])
    #expect(dues == ["2027-02-10", "2027-02-11"] && !result.hasNote("Dates"))
  }

  @Test func withoutWeekdaysTheReadingThatKeepsDatesTogetherIsGuessed() throws {
    let (first, result) = try dues(["27/01/08", "27/01/22", "27/02/03"])
    #expect(first == ["2027-01-08", "2027-01-22", "2027-02-03"])
    #expect(result.report.notes.contains { $0.contains("guessed to be year-first") })
    #expect(try dues(["25/03/12", "28/03/12"]).dues == ["2012-03-25", "2012-03-28"])
  }

  @Test func theSheetsLanguageDecidesBetweenEqualReadings() throws {
    #expect(try dues(["26/11/27"], heading: "件名,期限").dues == ["2026-11-27"])
    #expect(try dues(["26/11/27"]).dues == ["2027-11-26"])
    #expect(try dues(["24-03-27"]).dues == ["2027-03-24"])
    #expect(try dues(["03/04/2027"], heading: "Tarea,Fecha").dues == ["2027-04-03"])
  }

  @Test func midnightsAreWholeDaysUnlessOtherDatesHaveTimes() throws {
    #expect(
      try dues(["2027-06-01T00:00:00Z", "2027-06-02T00:00+02:00"]).dues == [
        "2027-06-01", "2027-06-02",
      ])
    #expect(
      try dues(["2027-06-01T00:00:00Z", "2027-06-02T09:00Z"]).dues[0] == "2027-06-01T00:00:00Z")
  }

  @Test func theLastMinuteOfEachDayIsAWholeDay() throws {
    #expect(
      try dues(["2027-06-01T23:59:59Z", "2027-06-02T23:59:00-05:00"]).dues == [
        "2027-06-01", "2027-06-02",
      ])
  }

  @Test(arguments: [
    ("2027-05-31T22:00:00+0000", "Europe/Oslo"), ("2027-06-01T07:00:00+0000", "America/Phoenix"),
    ("2027-05-31T12:00:00+0000", "Pacific/Auckland"),
    ("2027-06-01T10:00:00+0000", "Pacific/Honolulu"),
  ])
  func anAllDayDateIsTheDayInItsZone(date: String, zone: String) throws {
    #expect(
      try imported("Title,Due,Timezone,All day\nHem,\(date),\(zone),true\n")["Hem", "due"]
        == "2027-06-01")
  }

  @Test(arguments: [
    "2027-06-01/2027-06-09", "2027/06/01-2027/06/09",
    "June 1, 2027 → June 9, 2027", "2027-06-01 - 2027-06-09", "1 Jun 2027 to 9 Jun 2027",
    "2027/06/01～2027/06/09", "2027-06-01..2027-06-09", "Jun 1, 2027 through Jun 9, 2027",
    "Jun 1 - 9, 2027", "1–9 June 2027", "June 1-9, 2027", "1-9 June 2027", "1.-9.6.2027",
    "1st to 9th June 2027", "6/1 - 6/9/2027", "Jun 1 – Jun 9, 2027", "2027年6月1日～6月9日",
    "2027年6月1日～9日", "2027/6/1〜6/9",
  ])
  func aRangeEndsOnItsDueDateAndKeepsItsStart(range: String) throws {
    let (dues, result) = try dues([range])
    #expect(dues == ["2027-06-09"] && result["c0", "custom"] == ["Start": "2027-06-01"])
  }

  @Test(arguments: ["Dec 28 - Jan 4, 2028", "28 - 4 January 2028", "2027/12/28〜1/4"])
  func aRangeMayPassTheEndOfAYear(range: String) throws {
    let (dues, result) = try dues([range])
    #expect(dues == ["2028-01-04"] && result["c0", "custom"] == ["Start": "2027-12-28"])
  }

  @Test func aRangeStartsBeforeItsEndInASheetOfMixedOrders() throws {
    let (_, result) = try dues(["3/8/2027 - 3/19/2027", "25.03.2027", "26.03.2027"])
    #expect(result["c0", "custom"] == ["Start": "2027-03-08"])
  }

  @Test(arguments: ["Mar-8-27", "8-Mar-27", "8 - Mar - 27", "mar. 8-mar-27", "Mar 8, 27"])
  func aShortYearIsNoSecondDay(text: String) throws {
    #expect(try dues([text]).dues == ["2027-03-08"])
  }

  @Test func aRangeOfInstantsEndsAtItsSecond() throws {
    #expect(
      try dues(["2027-06-01T10:00:00Z/2027-06-09T12:00:00Z"]).dues == ["2027-06-09T12:00:00Z"])
  }

  @Test(arguments: [
    "Mar 8 - 19", "8-19 March", "Mar 8 – Apr 12", "8 Mar to 12 Apr", "2027-03-01 - 2 days",
    "2027-03-10 - 2",
    "2027-W10-5", "2027-13-45 noon", "32-13-2027 or so", "1-2-3-4-5-6-7-8",
  ])
  func aBrokenDateIsNoRange(text: String) throws {
    let (dues, result) = try dues([text])
    #expect(dues == [nil] && result.hasNote("1 due date could not be read"))
  }

  @Test func aRangeOfTimesIsNotAZone() throws {
    #expect(try dues(["2027-06-01 10:00 - 11:00"]).dues == ["2027-06-01"])
  }
}
