import LiftboardCore
import LiftboardJSON

extension Coordinator {
  /// Commits a placeholder whose bytes have arrived, where it stands now. No rule can refuse it.
  package func decideCommitting(_ placeholder: ItemID, as file: AttachedFile) -> Decision {
    guard let promised = board[placeholder], promised.kind == .placeholder,
      let parent = board.parent(of: placeholder), let container = board[parent]
    else { return .refusing(.gone.of(placeholder)) }

    guard container.kind == .card else {
      var card: JSONObject = ["kind": "card", "files": [file.entry]]
      if file.mediaType.isImage { card["cover"] = .string(file.id) }
      for name in ["mediaType", "size", "asCover"] where promised.fields[name] != nil {
        card[name] = .null
      }
      return numberingNewCards(
        in: Decision(changes: [.put(placeholder, fields: card)], tookAny: true))
    }

    var patch: JSONObject = [
      "files": .array((container.fields["files"]?.array ?? []) + [file.entry])
    ]
    var removal = Patch(remove: ["files": [.string(file.id)]])
    if promised.fields["asCover"] == true, file.mediaType.isImage {
      patch["cover"] = .string(file.id)
      removal.fields["cover"] = container.fields["cover"]
    }
    return Decision(
      changes: [.put(parent, fields: patch), .remove([placeholder])],
      reversal: [.revert(parent, removal)],
      tookAny: true)
  }

  /// Removes a placeholder whose bytes are not coming.
  package func decideAbandoning(_ placeholder: ItemID) -> Decision {
    decideDeleting([placeholder], base: board.seq)
  }
}
