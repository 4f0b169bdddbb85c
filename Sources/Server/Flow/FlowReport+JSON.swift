import LiftboardCore
import LiftboardJSON

extension FlowReport {
  /// How many cards each of its two lists of cards has at most. The figures count all of them.
  private static let listedCards = 1000
  private static let shares = [50, 85, 95]

  package func writeMembers(to writer: inout JSONWriter) {
    func instant(_ time: Int) -> JSON { .string(CalendarDay.timestamp(unixSeconds: time)) }
    func id(_ item: ItemID) -> JSON { .string(item.rawValue) }
    let lists = workflow.lists
    writer.member("now", instant(now))
    writer.member("start", lists.isEmpty ? .null : id(lists[workflow.start]))
    writer.member("done", lists.isEmpty ? .null : id(lists[workflow.done]))
    writer.member("days", days.map(\.description))
    writer.member(
      "lists",
      zip(lists, counts).map { list, counts -> JSON in
        ["id": id(list), "counts": .array(counts.map(JSON.int))]
      })
    writer.member("throughput", throughput)
    let percentiles = zip(Self.shares, percentiles(Self.shares)).map { (String($0), JSON.int($1)) }
    writer.member("percentiles", JSONObject(members: percentiles))
    writer.member("finishedCount", finished.count)
    writer.member(
      "finished",
      finished.prefix(Self.listedCards).map { card -> JSON in
        ["id": id(card.card), "started": instant(card.started), "finished": instant(card.finished)]
      })
    writer.member("inProgressCount", inProgress.count)
    writer.member(
      "inProgress",
      inProgress.prefix(Self.listedCards).map { card -> JSON in
        [
          "id": id(card.card), "list": id(card.list), "started": instant(card.started),
          "orEarlier": .bool(card.isFromBefore),
        ]
      })
  }
}
