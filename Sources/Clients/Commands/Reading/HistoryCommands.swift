import LiftboardArguments
import LiftboardClient
import LiftboardCore
import LiftboardDisplay
import LiftboardJSON
import LiftboardProtocol

extension Command {
  static let activity = client(
    "activity", "[BOARD] [ITEM]",
    summary: "Print what was done on the board or to a card, newest first.",
    options: pagingOptions,
    examples: ["liftboard activity launch", "liftboard activity launch 'Write the copy'"]
  ) { invocation in
    let api = try invocation.takeAPI(leaving: 0...1, items: 1)
    let (before, limit) = try invocation.paging()
    var item: ItemID?
    if let name = invocation.operands.first {
      item = try await api.snapshot().find(name, in: .onBoard, .archived)
    }
    let page = try await api.activity(of: item, before: before, limit: limit)
    try invocation.output.print(page, as: "activity", cursor: \.seq) {
      ["\($0.seq)  \($0.at.asLocalTime)  \($0.name) \($0.text)"]
    }
  }

  static let comments = client(
    "comments", "[BOARD] CARD", summary: "Print a card's comments, newest first.",
    options: pagingOptions, examples: ["liftboard comments launch 'Write the copy'"]
  ) { invocation in
    let api = try invocation.takeAPI(leaving: 1...1, items: 1)
    let (before, limit) = try invocation.paging()
    let card = try await api.snapshot().find(invocation.operands[0], in: .card, .archived)
    let page = try await api.comments(on: card, before: before, limit: limit)
    try invocation.output.print(page, as: "comments", cursor: \.id) {
      ["\($0.id)  \($0.at.asLocalTime)  \($0.author)"] + $0.text.shownLines.map { "    \($0)" }
    }
  }

  static let pagingOptions = [
    Option("limit", "COUNT", help: "How many to print (50)."),
    Option("before", "NUMBER", help: "Begin below the one with this number."),
  ]
}

extension Invocation {
  func paging() throws(Failure) -> (before: Int?, limit: Int) {
    (
      try arguments.number("before", in: Int.min...Int.max),
      try arguments.number("limit", in: 1...1_000_000) ?? 50
    )
  }
}

extension Output {
  fileprivate func print<Entry: JSONWritable>(
    _ page: HistoryPage<Entry>, as name: String, cursor: (Entry) -> Int, lines: (Entry) -> [String]
  ) throws(Failure) {
    try print(
      json: JSONWriter.object {
        $0.member(name, page.entries)
        $0.member("more", page.hasMore)
      }, lines: page.entries.flatMap(lines))
    if page.hasMore, let last = page.entries.last {
      confirm("For older ones, add --before \(cursor(last)).")
    }
  }
}
