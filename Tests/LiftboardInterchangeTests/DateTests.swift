import LiftboardInterchange
import LiftboardJSON
import Testing

@Suite struct DateTests {
  private func sheet(_ dates: String..., order: DateOrder? = nil) throws -> Import {
    let rows = dates.enumerated().map { "\($0),A,\"\($1)\"\n" }
    return try imported("Title,List,Deadline\n" + rows.joined(), dates: order)
  }

  @Test(arguments: [
    "2027-03-24", "2027/3/24", "2027.03.24", "20270324", "2027年3月24日", "24/03/2027", "3/24/27",
    "24.3.2027", "24-03-2027", "24 Mar 2027", "24-MAR-27", "March 24th, 2027",
    "Wed, Mar 24, 2027",
    "24. März 2027", "24 de marzo de 2027", "2027-Mar-24", "24/Mar/27 12:00 AM", "46470",
    "2027-03-24 00:00:00", "3/24/2027\u{202F}0:00",
  ])
  func aDayMayBeSpelledInManyWays(text: String) throws {
    let result = try sheet(text)
    #expect(result["0", "due"] == "2027-03-24")
    #expect(result.report.notes == [])
  }

  @Test(arguments: [
    "2028-02-29T23:30:00Z", "2028-02-29 23:30:00.000+00:00", "2028-03-01T05:00+05:30",
    "2028-02-29T18:30:00-0500", "Feb 29, 2028 11:30 PM UTC", "1835479800", "1835479800000",
    "Wed Mar 01 2028 00:30:00 GMT+0100 (Central European Time)",
  ])
  func aTimeWithAZoneIsAnInstant(text: String) throws {
    #expect(try sheet(text)["0", "due"] == "2028-02-29T23:30:00Z")
  }

  @Test(arguments: ["24/Mar/27 4:30 PM", "2027-03-24T16:30", "46470.6875"])
  func aTimeWithoutAZoneIsKeptBesideItsDay(text: String) throws {
    let result = try sheet(text)
    #expect(result["0", "due"] == "2027-03-24" && result["0", "custom"] == ["Due time": "16:30"])
    #expect(result.hasNote("1 due date had a time without a time zone"))
  }

  @Test(arguments: [
    "2027-02-30", "31/31/2027", "24 March", "March 2027", "3/2027", "3 or 5 March 2027", "soon",
    "7",
    "2027-03-24 25:00", "1e99", "-inf", "99999999999999999999",
  ])
  func whatIsNoDayIsNotMadeIntoOne(text: String) throws {
    let result = try sheet(text)
    #expect(result["0", "due"] == nil && result["0", "custom"] == ["Deadline": .string(text)])
  }

  @Test func datesThatCouldBeEitherAreReadMonthFirstAndReported() throws {
    let result = try sheet("05/05/2027", "03/04/2027")
    let doubt = try #require(result.report.ambiguousDates)
    #expect(result["1", "due"] == "2027-03-04")
    #expect(
      doubt.columns == ["Deadline"] && doubt.example == "03/04/2027" && doubt.assumed == .monthFirst
    )
    #expect(result.report.notes.contains { $0.contains("dates=day-first") })
  }

  @Test(arguments: zip(DateOrder.allCases, ["2027-04-03", "2027-03-04"]))
  func aChoiceSettlesThem(order: DateOrder, due: String) throws {
    let result = try sheet("03/04/2027", order: order)
    #expect(result["0", "due"] == .string(due))
    #expect(result.report.ambiguousDates == nil && result.report.notes == [])
  }

  @Test func oneClearDateSettlesItsColumnEvenAgainstAChoice() throws {
    #expect(try sheet("03/04/2027", "25/04/2027").report.notes == [])
    let result = try sheet("03/04/2027", "25/04/2027", order: .monthFirst)
    #expect(result["0", "due"] == "2027-04-03")
    #expect(result.hasNote("Dates in “Deadline” were read day-first"))
  }

  @Test func aColumnThatHasBothOrdersSettlesNothing() throws {
    let result = try sheet("25/04/2027", "04/26/2027", "03/04/2027")
    #expect(["0", "1"].map { result[$0, "due"] } == ["2027-04-25", "2027-04-26"])
    #expect(result.report.ambiguousDates?.example == "03/04/2027")
  }

  @Test func dottedDatesAreDayFirstAndTheNoteSaysSo() throws {
    let result = try sheet("03.04.2027")
    #expect(result["0", "due"] == "2027-04-03")
    #expect(result.report.notes.contains { $0.contains("dates=month-first") })
    #expect(try sheet("03.04.2027", order: .monthFirst)["0", "due"] == "2027-03-04")
  }
}
