import LiftboardCore
import LiftboardJSON
import Testing

@testable import LiftboardCalendar
@testable import LiftboardServer

struct ScheduleTests {
  private func schedule(_ rule: String, from start: String = "2027-01-31T09:00", in zone: String)
    throws(JSONError) -> Schedule
  {
    try Schedule(json: [
      "rule": .string(rule), "start": .string(start), "zone": .string(zone), "in": "todo",
    ])
  }

  /// The first few times, in UTC and without the year.
  private func times(_ schedule: Schedule, count: Int = 3) -> [String] {
    let first = schedule.occurrences(around: 0).next
    return sequence(state: first) { next in
      defer { next = next.flatMap { schedule.occurrences(around: $0.time).next } }
      return next
    }
    .prefix(count).map {
      String(CalendarDay.timestamp(unixSeconds: $0.time).dropFirst(5).prefix(11))
    }
  }

  @Test(arguments: [
    ("FREQ=WEEKLY;BYDAY=MO,TH", ["02-01", "02-04", "02-08"]),
    ("freq=monthly", ["01-31", "03-31", "05-31"]),
    ("FREQ=MONTHLY;BYMONTHDAY=-1", ["01-31", "02-28", "03-31"]),
    ("FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1", ["02-26", "03-31", "04-30"]),
    ("FREQ=DAILY;INTERVAL=2;COUNT=2", ["01-31", "02-02"]),
    ("FREQ=DAILY;UNTIL=20270201", ["01-31", "02-01"]),
    ("FREQ=YEARLY;BYMONTH=11;BYDAY=4TH;COUNT=1", ["11-25"]),
  ])
  func aRulePicksItsDays(rule: String, days: [String]) throws {
    #expect(times(try schedule(rule, in: "UTC")) == days.map { "\($0)T09:00" })
  }

  @Test func aTimeThatTheClocksSkipOrShowTwiceComesOnce() throws {
    let spring = try schedule("FREQ=DAILY", from: "2027-03-27T02:30", in: "Europe/Berlin")
    #expect(times(spring) == ["03-27T01:30", "03-28T00:30", "03-29T00:30"])
    let autumn = try schedule("FREQ=DAILY", from: "2027-10-30T02:30", in: "Europe/Berlin")
    #expect(times(autumn) == ["10-30T00:30", "10-31T01:30", "11-01T01:30"])
  }

  @Test func aZoneFarFromUTCOrWithAnOldNameWorks() throws {
    #expect(
      times(try schedule("FREQ=DAILY", in: "Pacific/Kiritimati"), count: 1) == ["01-30T19:00"])
    #expect(times(try schedule("FREQ=DAILY", in: "Asia/Calcutta"), count: 1) == ["01-31T03:30"])
    // It must not rest on a file of the old name, which some systems lack.
    #expect(TimeZone("Europe/Kiev")?.name == "Europe/Kyiv")
  }

  @Test(arguments: [
    "weekly", "INTERVAL=2", "FREQ=SECONDLY", "FREQ=DAILY;BYHOUR=1,2", "FREQ=DAILY;INTERVAL=0",
    "FREQ=DAILY;FREQ=WEEKLY", "FREQ=WEEKLY;BYDAY=2MO", "FREQ=MONTHLY;BYDAY=99MO",
    "FREQ=YEARLY;BYMONTH=2", "FREQ=YEARLY;BYMONTH=4;BYMONTHDAY=-31",
    "FREQ=DAILY;INTERVAL=7;BYDAY=MO", "FREQ=MONTHLY;BYDAY=1SU;BYMONTHDAY=31",
    "FREQ=MONTHLY;BYDAY=1TH;BYSETPOS=2", "FREQ=MONTHLY;INTERVAL=12;BYMONTH=3",
    "FREQ=MONTHLY;BYMONTHDAY=32", "FREQ=YEARLY;RSCALE=CHINESE", "FREQ=DAILY;COUNT=2;UNTIL=20280101",
  ])
  func aWrongOrCostlyRuleIsRefused(rule: String) {
    let error = #expect(throws: JSONError.self) { try schedule(rule, in: "UTC") }
    #expect(error?.description.hasPrefix("`rule` ") == true)
  }

  @Test(arguments: ["Europe", "Europe/../UTC", "/UTC", "zone.tab", "Mars/Olympus", "UTC\0"])
  func anUnknownZoneIsRefused(zone: String) {
    #expect(throws: JSONError.self) { try schedule("FREQ=DAILY", in: zone) }
  }

  @Test(arguments: ["2027-01-31", "2027-01-31T09:00Z", "1999-01-31T09:00", "2027-02-30T09:00"])
  func aStartMustBeALocalTimeOfTheseYears(start: String) {
    #expect(throws: JSONError.self) { try schedule("FREQ=DAILY", from: start, in: "UTC") }
  }
}

@Test func aWebhookBacksOffFromASecondToAQuarterOfAnHour() {
  #expect(
    [1, 2, 3, 10, 11, 9999].map { WebhookWorker.backoffSeconds(after: $0) } == [
      1, 2, 4, 512, 900, 900,
    ])
  #expect([30, .max].map { WebhookWorker.backoffSeconds(after: 1, atLeast: $0) } == [30, 900])
}
