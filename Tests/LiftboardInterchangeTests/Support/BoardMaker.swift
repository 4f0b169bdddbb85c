import LiftboardCore
import LiftboardJSON
import LiftboardRecords

/// SplitMix64, so that a seed replays a failure.
struct SeededRandom: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return mixed ^ mixed >> 31
  }

  mutating func pick<Element>(_ choices: [Element]) -> Element { choices[below(choices.count)] }
  mutating func below(_ limit: Int) -> Int { Int.random(in: 0..<limit, using: &self) }
}

/// Makes a random board out of the texts that file formats find hardest.
struct BoardMaker {
  private static let fragments = [
    "plan", "Title", "List", "=1+1", "+", "-", "@", "'", "''=", "\"", "\"\"", ",", ";", "\t", "\n",
    "\n\n", " ", "\\", "# ", "## x", "- ", "- [x] ", "1. ", "> ", "**", "~~", "_", "```", "---",
    "<br>", "&amp;", "[a](https://example.com)", "é", "e\u{301}", "\u{301}", "看板", "👩‍👩‍👧", "sep=;",
  ]

  private(set) var contents: BoardContents
  private var random: SeededRandom
  private var labels: [ItemID] = []
  private var people: [ItemID] = []
  /// Whether a card's texts may begin or end in white space.
  private let padsTexts: Bool

  init(seed: Int, padsTexts: Bool = true) {
    random = SeededRandom(state: UInt64(seed))
    contents = BoardContents(board: Board(title: "Board \(seed)"))
    self.padsTexts = padsTexts
    labels = (0..<3).map { add("label", to: .labels, ["title": name($0), "color": "green"]) }
    people = (0..<3).map { add("person", to: .people, ["title": name($0)]) }
    for number in 0...random.below(4) {
      let root: ItemID = number > 0 && random.below(3) == 0 ? .archive : .board
      let list = add("list", to: root, ["title": name(number), "limit": 2, "locked": true])
      for _ in 0...random.below(4) { addCard(to: list, level: 1) }
    }
    addCard(to: .archive, level: 1)
    contents.comments = zip(contents.comments, (-contents.comments.count)...).map {
      Comment(id: $1, card: $0.card, author: $0.author, at: $0.at, text: $0.text)
    }
  }

  private mutating func jumble() -> String {
    (0...random.below(5)).map { _ in random.pick(Self.fragments) }.joined()
  }

  private mutating func text() -> String {
    let ends =
      ["a", "=", "-", "'", "\"", "#", "*", "\\"] + (padsTexts ? ["", " ", "\n", "\t"] : [])
    return random.pick(ends) + jumble() + "x" + jumble() + random.pick(ends)
  }

  /// Unlike any other of its kind, since CSV and Markdown know these only by name.
  private mutating func name(_ number: Int) -> JSON {
    .string(random.pick(["n", "=", "\"", "'-"]) + jumble() + String(number))
  }

  private mutating func add(_ kind: String, to parent: ItemID, _ fields: JSONObject) -> ItemID {
    let id = ItemID(rawValue: random.pick(["-", "_", "i"]) + String(contents.board.ids.count))
    contents.board.apply(.put(id, fields: ["kind": .string(kind)]))
    contents.board.apply(.put(id, fields: fields))
    contents.board.apply(.place([id], in: parent, after: contents.board.lastChild(of: parent)))
    return id
  }

  private mutating func addCard(to parent: ItemID, level: Int) {
    let fieldName = random.pick([
      "Size", "Title", "Status", "labels", "=x", "Custom field (A)", "Issue key",
    ])
    let optional: JSONObject = [
      "description": .string(text()), "done": true, "url": "https://example.com/a_(b)?c=1&d",
      "due": random.pick(["2027-03-04", "2027-03-04T23:30:00Z"]),
      "labels": .array(labels.prefix(1 + random.below(3)).map { .string($0.rawValue) }),
      "assignees": .array(people.suffix(1 + random.below(3)).map { .string($0.rawValue) }),
      "custom": .object([fieldName: .string(text())]),
    ]
    var fields = JSONObject(members: optional.filter { _ in random.below(2) == 0 })
    fields["title"] = .string(text())
    let card = add("card", to: parent, fields)
    if random.below(4) == 0 { attachFile(to: card) }
    if random.below(3) == 0 {
      contents.comments.append(
        Comment(id: 0, card: card, author: "Ana", at: "2026-12-31T23:59:59Z", text: text()))
      contents.board.apply(.put(card, fields: ["comments": 1]))
    }
    for _ in 0..<(level < Limits.cardLevels ? random.below(3) : 0) {
      addCard(to: card, level: level + 1)
    }
  }

  private mutating func attachFile(to card: ItemID) {
    let bytes = (0..<random.below(7)).map { _ in UInt8(random.below(256)) }
    let thumbnail: [UInt8]? = random.pick([nil, [0xFF, 0xD8, 0xFF]])
    let file = AttachedFile(
      id: "file\(card)", name: text(), mediaType: .unknown, size: bytes.count,
      hasThumbnail: thumbnail != nil)
    contents.files[file.id] = .init(bytes: bytes, thumbnail: thumbnail)
    contents.board.apply(
      .put(card, fields: ["files": [file.entry], "cover": .string(file.id), "origin": "gone"]))
  }
}
