import LiftboardCore
import LiftboardJSON

/// What one `put` did to an item that was there already, as the parts of a sentence.
struct FieldEdit: Equatable {
  private(set) var sentence = ActivitySentence.edited
  /// The label or the person that it is about.
  private(set) var tag: ItemID?
  private(set) var date: String?

  init() {}

  /// - Parameters:
  ///   - id: the item.
  ///   - fields: the fields of the `put`.
  ///   - inverse: the patch that would take it back, which tells what was there before.
  init(of id: ItemID, _ fields: JSONObject, inverse: Patch) {
    let new = Item(fields: fields)
    let old = inverse.applied(to: new)
    // A cover goes and comes back with its file.
    if fields["files"] != nil, fields.allSatisfy({ $0.name == "files" || $0.name == "cover" }) {
      sentence = new.fileCount < old.fileCount ? .removedFile : .attachedFile
      return
    }
    guard fields.count == 1, let field = Field(rawValue: fields[0].name) else { return }
    sentence = Self.sentence(setting: field, of: id, to: fields[0].value)
    if sentence == .madeDue { date = fields["due"]?.string.map { String($0.prefix(10)) } }
    guard field.isSet else { return }
    let (before, after) = (old.members(of: field.rawValue), new.members(of: field.rawValue))
    let (added, removed) = (after.subtracting(before), before.subtracting(after))
    // A drop on another lane takes one away and gives another. It is told by the one that it gives.
    if added.count == 1, removed.count <= 1 {
      sentence = field == .assignees ? .assigned : removed.isEmpty ? .labelled : .relabelled
      tag = ItemID(rawValue: added[0].memberID)
    } else if added.isEmpty, removed.count == 1 {
      sentence = field == .assignees ? .unassigned : .unlabelled
      tag = ItemID(rawValue: removed[0].memberID)
    }
  }

  /// The sentence for a move that also did this, if there is one.
  var sentenceWithMove: ActivitySentence? {
    switch sentence {
    case .markedDone: .movedAndDone
    case .assigned: .movedAndAssigned
    case .labelled, .relabelled: .movedAndLabelled
    case .madeDue: .movedAndDue
    default: nil
    }
  }

  private static func sentence(setting field: Field, of id: ItemID, to value: JSON)
    -> ActivitySentence
  {
    let (changed, cleared): (ActivitySentence, ActivitySentence) =
      switch field {
      case .title: (.renamed, id == .board ? .clearedBoardTitle : .clearedTitle)
      case .done: (value == true ? .markedDone : .markedNotDone, .markedNotDone)
      case .locked: (value == true ? .locked : .unlocked, .unlocked)
      case .due: (.madeDue, .clearedDue)
      case .description: (.changedDescription, .clearedDescription)
      case .labels: (.changedLabels, .clearedLabels)
      case .assignees: (.changedAssignees, .clearedAssignees)
      case .url: (.changedLink, .clearedLink)
      case .custom: (.changedCustomFields, .clearedCustomFields)
      case .cover, .coverColor: (.changedCover, .clearedCover)
      case .color: (.changedColor, .clearedColor)
      case .limit: (.changedLimit, .clearedLimit)
      case .template, .unique, .accepts, .onEnter, .onLeave, .archiveAfter:
        (.changedSettings, .clearedSettings)
      case .showAuthors, .stack: (.changedSettings, .changedSettings)
      case .voteBudget: (.openedVote, .closedVote)
      case .votes: (.edited, .clearedVotes)
      case .timer: (value["ends"] == nil ? .pausedTimer : .startedTimer, .stoppedTimer)
      case .repeat: (.changedRepeat, .clearedRepeat)
      case .query: (.changedView, .changedView)
      }
    return value.isNull ? cleared : changed
  }
}
