/// Every bound on what a client may send or make the server hold. `docs/protocol.md` lists them.
package enum Limits {
  package static let messageBytes = 1 << 20
  /// A message from a socket that has not shown a key yet.
  package static let helloBytes = 8 << 10
  package static let headerBytes = 16 << 10
  package static let titleCharacters = 16_384
  package static let descriptionBytes = 256 << 10
  package static let commentBytes = 64 << 10
  package static let cardComments = 10_000
  /// Files on one card, with its placeholders. Each new file's event repeats all of the card's.
  package static let cardFiles = 250
  /// Combining marks in a row. No writing has nearly as many, and Swift compares and hashes them in
  /// quadratic time, so a megabyte of them would take minutes.
  package static let letterMarks = 100
  package static let nameCharacters = 100
  /// An op's id, a `client`, a history, a media type.
  package static let tokenBytes = 256
  /// Labels, assignees, accepted types or custom fields on one item.
  package static let setMembers = 1000
  package static let dropItems = 1000
  /// What one op may read and write of the fields that it edits, past its first item.
  package static let editedBytes = 8 << 20
  /// All of one card's custom fields. A change to one of them repeats the rest in its event.
  package static let customBytes = 1 << 20
  /// A list's `onEnter` or `onLeave`, and a hover's `edit`.
  package static let effectBytes = 4 << 10
  /// An effect's due date, and a list's `archiveAfter`.
  package static let daysAhead = 3650
  package static let voteBudget = 100
  package static let statusBytes = 2 << 10
  /// On a board of more items, turning `showAuthors` on marks only the cards that come later.
  package static let authorBackfillItems = 5000
  package static let cardLevels = 4
  package static let boardItems = 200_000
  /// The fields of all of a board's items, which are held in memory while it is open.
  package static let boardTextBytes = 256 << 20
  /// The text that one drop may copy, since a copy's event is far larger than its op.
  package static let copiedBytes = 8 << 20
  /// Unless `--file-limit` says otherwise.
  package static let fileBytes = 100 << 20
  /// All of one board's files, unless `--board-quota` says otherwise.
  package static let boardFileBytes = 5 << 30
  package static let importBytes = 256 << 20
  package static let thumbnailBytes = 256 << 10

  /// A connection with this many messages undecided or unanswered is not read until some are.
  package static let unansweredMessages = 512
  /// The same, in bytes.
  package static let unansweredBytes = 4 << 20
  /// How much a board decides or stores before other boards get a turn, in items and half
  /// kilobytes of events. It takes a few milliseconds.
  package static let workPerTurn = 1024
  /// Snapshots, imports, exports and send queues, unless `--memory-budget` says otherwise.
  package static let memoryBudgetBytes = 512 << 20
  /// A client that is this far behind on events is closed, and resumes later.
  package static let unsentEventBytes = 16 << 20
  /// How much of the log a room keeps for clients that resume. An older `since` gets a snapshot.
  package static let resumableEvents = 4096
  package static let resumableBytes = 4 << 20

  /// From one address, unless `--address-connections` says otherwise. An office shares one.
  package static let addressConnections = 512
  /// An address may try this many wrong keys at once, and then one more each `wrongKeyInterval`.
  package static let wrongKeys = 20
  package static let wrongKeyInterval = Duration.seconds(3)
  package static let fileTokenLifetime = Duration.seconds(12 * 3600)
  /// Comments or entries of activity in one page.
  package static let pageEntries = 200
  /// A page of comments or events ends with the entry that passes this.
  package static let pageBytes = 1 << 20

  /// For a TLS handshake, a request's headers, and `hello`.
  package static let greetingTime = Duration.seconds(10)
  /// A session ends when it has not been used for this long.
  package static let sessionIdleSeconds = 30 * 86_400
  /// An account's sessions, and its tokens.
  package static let accountCredentials = 100
  package static let boardLinks = 1000
  package static let boardWebhooks = 20
  package static let webhookURLBytes = 2048
  /// The attempts that an owner can see of one webhook.
  package static let webhookDeliveries = 20
  /// The longest wait between two attempts.
  package static let webhookBackoffSeconds = 900
  /// One maker's calendar feeds of one board, or of their own cards.
  package static let feeds = 20
  package static let feedEvents = 5000
  /// An account may get this many wrong passwords at once, and then one more each interval.
  package static let wrongPasswords = 10
  package static let wrongPasswordInterval = Duration.seconds(60)
  /// The cards of one event that can cause notices.
  package static let noticesPerEvent = 50
  package static let noticeSeconds = 90 * 86_400

  /// How long an op's id is remembered.
  package static let resultLifetime = Duration.seconds(31 * 86_400)
}
