import LiftboardJSON
import Testing

/// Each test runs on an object that is scanned and on one that is hashed.
@Suite struct JSONObjectTests {
  private func object(padding: Int, _ members: [JSONObject.Member]) -> JSONObject {
    JSONObject(members: (0..<padding).map { ("n\($0)", .int($0)) } + members)
  }

  @Test(arguments: [0, 1000]) func equalityIgnoresOrderAndEarlierRepeats(padding: Int) {
    let plain = object(padding: padding, [("a", 1), ("b", 2)])
    #expect(plain == JSONObject(members: plain.reversed()))
    #expect(plain == object(padding: padding, [("a", 0), ("b", 2), ("a", 1)]))
    #expect(plain != object(padding: padding, [("a", 1), ("b", 2), ("a", 0)]))
    #expect(plain != object(padding: padding, [("a", 1), ("a", 1)]))
    #expect(plain != object(padding: padding, [("a", 1), ("b", 2), ("c", 3)]))
  }

  @Test(arguments: [0, 1000]) func namesDifferByTheirBytes(padding: Int) {
    let both = object(padding: padding, [("é", 1), ("e\u{301}", 1)])
    #expect(both.withoutRepeats.count == padding + 2)
    #expect(object(padding: padding, [("é", 1)]) != object(padding: padding, [("e\u{301}", 1)]))
  }

  @Test(arguments: [0, 1000]) func aRepeatKeepsTheFirstPlaceAndTheLastValue(padding: Int) {
    let repeated = object(padding: padding, [("a", 1), ("b", 2), ("a", 3), ("a", 4)])
    #expect(
      repeated.withoutRepeats.encoded() == object(padding: padding, [("a", 4), ("b", 2)]).encoded())
  }

  @Test(arguments: [0, 1000]) func mergingSetsAndRemoves(padding: Int) {
    var merged: JSONObject = ["a": 1, "b": 2, "kept": .null]
    merged.merge(object(padding: padding, [("a", .null), ("b", 3), ("c", 4), ("d", .null)]))
    #expect(merged == object(padding: padding, [("b", 3), ("c", 4), ("kept", .null)]))
  }

  @Test func repeatsAtEveryLevelAreComparedOnce() throws {
    let text =
      String(repeating: #"{"a":0,"a":"#, count: 60) + "1" + String(repeating: "}", count: 60)
    #expect(try JSON(parsing: Array(text.utf8)) == JSON(parsing: Array(text.utf8)))
  }
}
