extension ActivitySentence {
  private struct Form: Hashable {
    let sentence: ActivitySentence
    let isMany: Bool
    let isUndo: Bool
  }

  /// The name of its case.
  var name: String { "\(self)" }

  init?(name: String) {
    guard let sentence = Self.byName[name] else { return nil }
    self = sentence
  }

  var templates: [Template] { forms.map(Self.makeTemplate) }

  /// The nearest form that the sentence has.
  func template(isMany: Bool, isUndo: Bool) -> Template {
    let form = Form(sentence: self, isMany: isMany && hasManyForm, isUndo: isUndo && hasUndoForm)
    return Self.byForm[form] ?? Self.makeTemplate(form)
  }

  var hasManyForm: Bool {
    switch self {
    case .added, .addedList, .addedLabel, .addedPerson, .copied, .archived, .restored, .restoredTo,
      .restoredToBoard, .reordered, .reorderedIn, .reorderedInBoard, .moved, .movedTo, .movedFromTo,
      .movedAndDone, .movedAndAssigned, .movedAndLabelled, .movedAndDue, .movedAway,
      .markedDone, .markedNotDone, .madeDue, .changedDue, .clearedDue, .labelled, .relabelled,
      .unlabelled, .changedLabels, .assigned, .unassigned, .changedAssignees, .clearedVotes,
      .edited:
      true
    default: false
    }
  }

  private var hasUndoForm: Bool {
    switch self {
    case .added, .addedList, .addedLabel, .addedPerson, .copied, .startedUpload, .startedUploads,
      .uploaded, .abandonedUpload, .commented, .movedAndDone, .movedAndAssigned, .movedAndLabelled,
      .movedAndDue, .movedAway, .editedComment, .voted, .tookVoteBack, .openedVote, .closedVote,
      .startedTimer, .pausedTimer, .stoppedTimer, .addedView:
      false
    default: true
    }
  }

  private var forms: [Form] {
    (hasManyForm ? [false, true] : [false]).flatMap { isMany in
      (hasUndoForm ? [false, true] : [false]).map {
        Form(sentence: self, isMany: isMany, isUndo: $0)
      }
    }
  }

  private static let byName = Dictionary(uniqueKeysWithValues: allCases.map { ($0.name, $0) })
  private static let byForm = Dictionary(
    uniqueKeysWithValues: allCases.flatMap(\.forms).map { ($0, makeTemplate($0)) })

  private static func makeTemplate(_ form: Form) -> Template {
    let words = form.sentence.rawValue.split(separator: " ").map { word in
      form.isMany && word == "{item}" ? "{item} and {more} more" : word
    }
    return Template(
      key: "activity.\(form.sentence.name)\(form.isMany ? ".many" : "")"
        + (form.isUndo ? ".undo" : ""),
      english: "{name} \(words.joined(separator: " "))"
        + (form.isUndo ? ", undoing an earlier change" : ""))
  }
}
