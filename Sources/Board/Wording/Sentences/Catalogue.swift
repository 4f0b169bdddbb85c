import LiftboardCore

// Every sentence that the server says about a board. A case's name makes its key, so it never
// changes. `Tests/Vectors/sentences.json` has the same list, for the page's translations.

package enum Catalogue {
  package static var templates: [Template] {
    RefusalSentence.allCases.map(\.template) + ActivitySentence.allCases.flatMap(\.templates)
      + Terms.templates
  }
}

/// The sentences of refusals, whose keys are like `refusal.locked`.
package enum RefusalSentence: String, CaseIterable, Sendable {
  case readOnly = "This link can view the board, but not change it."
  case stale = "The server has gone back to an earlier board since you saw it. Look, and try again."
  case destinationUnknown = "That place is not on the board."
  case destinationArchived = "{container} is in the archive."
  case locked = "{list} is locked."
  case gone = "It is not on the board any more."
  case commentGone = "That comment is not there any more."
  case nothingToUndo = "There is nothing to undo."
  case deletedForGood = "What was deleted for good cannot be brought back."
  case exists = "That id has been used on this board before."

  case intoPlaceholder = "Nothing goes into a file that is uploading."
  case misplacedList = "A list goes on the board, not into something on it."
  case misplacedLabel = "A label goes among the labels."
  case misplacedPerson = "A person goes among the people."
  case misplacedView = "A view goes among the saved views."
  case misplacedCard = "A card needs a list to go into."
  case misplacedFile = "A file goes into a list or a card."
  case notDroppable = "That cannot be dropped anywhere."
  case copyOfPlaceholder = "A file cannot be copied until it has arrived."
  case commentOnNonCard = "Only a card takes comments."
  case voteOnNonCard = "Only a card on the board takes votes."
  case notArchived = "Only what is in the archive can be deleted for good."
  case noSuchField = "{item} has no `{field}` to edit."
  case noSuchFieldOnArchive = "The archive has no `{field}` to edit."
  case foreignCover = "A cover must be one of the card's own files."

  case movedFirst = "{name} moved {item} first."
  case movedToFirst = "{name} moved {item} to {to} first."
  case archivedFirst = "{name} archived {item} first."
  case archivedContainer = "{name} archived {container}, with {item} in it."
  case editedFirst = "{name} changed {item} first ({field})."

  case cycle = "A card cannot go inside itself."
  case tooDeep = "Cards nest only {limit} levels deep."
  case acceptsNothing = "{list} takes nothing."
  case acceptsOnly = "{list} takes only {types}."
  case duplicate = "{list} already has this card, or a copy of it."
  case full = "{list} is full: its limit is {limit}."
  case nearlyFull = "{list} has room for only {room} more: its limit is {limit}."

  case notOwnComment = "Only its author can change a comment."
  case notOwnVotes = "Those are someone else's votes."
  case votingOff = "There is no vote on this board now."
  case noVotesLeft = "You have used all {limit} of your votes. Take one back first."
  case noVoteThere = "You have no vote on {item}."

  case tooManyComments = "A card takes {limit} comments at most."
  case tooManyFiles = "A card takes {limit} files at most."
  case setTooLarge = "A card can have {limit} labels and assignees each at most."
  case customTooLarge = "That is more than a card's custom fields can hold."
  case tooManyVoters = "A card takes votes from {limit} people at most."
  case editTooLarge = "That is too much to change at once. Change fewer cards."
  case fileTooLarge = "A file can be {megabytes} MB at most."
  case copyTooLarge = "That is too much to copy at once. Copy it in parts."
  case tooMuchText = "A board holds {megabytes} MB of text at most. Delete some from the archive."
  case boardFull = "A board holds {limit} items at most. Delete some from the archive."

  /// Takes the place of a stored sentence that quoted the title of something since deleted.
  case aboutDeletedItem = "That was refused, over an item that has since been deleted."
}

/// The sentences of activity, each of which follows the person's name. Their keys are like
/// `activity.movedTo`. A sentence about a block of items also has a `.many` form, and one that an
/// undo can cause also has an `.undo` form.
enum ActivitySentence: String, CaseIterable, Sendable {
  case added = "added {item} to {to}"
  case addedList = "added the list {item}"
  case addedLabel = "added the label {item}"
  case addedPerson = "added the person {item}"
  case copied = "copied {item} to {to}"

  case archived = "archived {item}"
  case restored = "restored {item}"
  case restoredTo = "restored {item} to {to}"
  case restoredToBoard = "restored {item} to the board"
  case reordered = "reordered {item}"
  case reorderedIn = "reordered {item} in {to}"
  case reorderedInBoard = "reordered {item} in the board"
  case moved = "moved {item}"
  case movedTo = "moved {item} to {to}"
  case movedFromTo = "moved {item} from {from} to {to}"

  case startedUpload = "started uploading a file to {to}"
  case startedUploads = "started uploading {count} files to {to}"
  case uploaded = "uploaded {item}"
  case attachedFile = "attached a file to {item}"
  case abandonedUpload = "did not finish an upload"
  case removedFile = "removed a file from {item}"
  case commented = "commented on {item}"
  case removedComment = "removed a comment from {item}"
  case deletedItem = "deleted an item for good"
  case deletedItems = "deleted {count} items for good"

  case renamed = "renamed {old} to {new}"
  case markedDone = "marked {item} as done"
  case markedNotDone = "marked {item} as not done"
  case madeDue = "made {item} due on {date}"
  case locked = "locked {item}"
  case unlocked = "unlocked {item}"
  case changedTitle = "changed the title of {item}"
  case clearedTitle = "cleared the title of {item}"
  case clearedBoardTitle = "cleared the title of the board"
  case changedDescription = "changed the description of {item}"
  case clearedDescription = "cleared the description of {item}"
  case changedDue = "changed the due date of {item}"
  case clearedDue = "cleared the due date of {item}"
  case changedLabels = "changed the labels of {item}"
  case clearedLabels = "cleared the labels of {item}"
  case changedAssignees = "changed the assignees of {item}"
  case clearedAssignees = "cleared the assignees of {item}"
  case changedLink = "changed the link of {item}"
  case clearedLink = "cleared the link of {item}"
  case changedCustomFields = "changed the custom fields of {item}"
  case clearedCustomFields = "cleared the custom fields of {item}"
  case changedCover = "changed the cover of {item}"
  case clearedCover = "cleared the cover of {item}"
  case changedColor = "changed the colour of {item}"
  case clearedColor = "cleared the colour of {item}"
  case changedLimit = "changed the limit of {item}"
  case clearedLimit = "cleared the limit of {item}"
  case changedSettings = "changed the settings of {item}"
  case clearedSettings = "cleared the settings of {item}"
  case edited = "edited {item}"
  case labelled = "added the label {label} to {item}"
  case relabelled = "changed a label of {item} to {label}"
  case unlabelled = "removed the label {label} from {item}"
  case assigned = "assigned {item} to {person}"
  case unassigned = "unassigned {person} from {item}"
  case movedAndDone = "moved {item} to {to}, now done"
  case movedAndAssigned = "moved {item} to {to}, now assigned to {person}"
  case movedAndLabelled = "moved {item} to {to}, now with the label {label}"
  case movedAndDue = "moved {item} to {to}, now due on {date}"
  case movedAway = "moved {item} to another board"
  case editedComment = "edited a comment on {item}"
  case voted = "voted for {item}"
  case tookVoteBack = "took a vote back from {item}"
  case clearedVotes = "cleared the votes of {item}"
  case openedVote = "set how many votes each person has"
  case closedVote = "closed the vote"
  case startedTimer = "started the timer"
  case pausedTimer = "paused the timer"
  case stoppedTimer = "stopped the timer"
  case addedView = "saved the view {item}"
  case changedView = "changed the view {item}"
  case changedRepeat = "set {item} to repeat"
  case clearedRepeat = "stopped repeating {item}"
  case changedBoard = "changed the board"
}

/// The words that stand for an argument. Their keys are like `term.untitled` and `type.image/*`.
enum Terms {
  static let untitled = "Untitled"
  static let deletedItem = "a deleted item"
  static let mediaTypes = [
    MediaType.card.rawValue: "cards", MediaType.anyFile.rawValue: "files", "image/*": "images",
    "audio/*": "audio", "video/*": "videos", "application/*": "documents", "text/*": "text",
    "text/plain": "text", "text/uri-list": "links",
  ]

  fileprivate static var templates: [Template] {
    [
      Template(key: "term.untitled", english: untitled),
      Template(key: "term.deletedItem", english: deletedItem),
    ] + mediaTypes.sorted { $0.key < $1.key }.map { Template(key: "type.\($0)", english: $1) }
  }
}
