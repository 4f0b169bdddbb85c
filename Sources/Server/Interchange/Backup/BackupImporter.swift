import LiftboardCore
import LiftboardCrypto
import LiftboardJSON
import LiftboardRecords

/// Reads a JSON export or a plain snapshot. Either may have been edited, so all of it is validated.
struct BackupImporter {
  private let root: JSONRecord
  private let builder: BoardBuilder
  /// Set for a tree of an archive, whose files and comments come apart from it.
  private let archive: ArchiveManifest?
  private var files: [String: BoardContents.File] = [:]

  init(_ root: JSONRecord, builder: BoardBuilder, archive: ArchiveManifest? = nil) {
    self.archive = archive
    self.root = root
    self.builder = builder
    for (id, file) in root["files"].members.prefix(Limits.boardItems) {
      if ItemID(rawValue: id).isWellFormed { files[id] = Self.file(file.record) }
    }
  }

  func read() throws(ImportError) {
    guard root["version"].count ?? 0 <= BackupExporter.version else { throw .newerBackup }
    arrange(try makeItems())
    for comment in root["comments"].records {
      let card = ItemID(rawValue: comment["item"].string ?? "")
      guard builder.board[card]?.kind == .card else {
        builder.notes.count(.strayComment)
        continue
      }
      try builder.addComment(
        comment["text"].string ?? "", by: comment["name"].string,
        at: comment["at"].instant,
        edited: comment["edited"].instant, on: card)
    }
  }

  // MARK: Items

  private func makeItems() throws(ImportError) -> [ItemID] {
    var made: [ItemID] = []
    for (name, item) in root["items"].members {
      let (id, kind) = (ItemID(rawValue: name), Item.Kind(rawValue: item["kind"].string ?? ""))
      if id.isRoot {
        guard id == .board else { continue }
        builder.title = item["title"].string ?? ""
        var settings = fields(of: item, kind: .board)
        settings["title"] = nil
        builder.update(.board, settings)
      } else if [.list, .card, .label, .person, .view].contains(kind), id.isWellFormed,
        !builder.board.contains(id)
      {
        made.append(try builder.make(fields(of: item, kind: kind), as: id))
      } else {
        builder.notes.count(kind == .placeholder ? .placeholder : .unknownItem)
      }
    }
    return made
  }

  private func fields(of item: JSONView, kind: Item.Kind) -> JSONObject {
    var fields: JSONObject = ["kind": .string(kind.rawValue)]
    for (name, value) in item.members where name != "kind" && value.exists {
      switch (name, kind) {
      case ("comments", .card) where archive != nil:
        fields[name] = value.count.map { .int(min($0, Limits.cardComments)) }
      case ("comments", .card):
        builder.notes.count(
          .commentNotInSnapshot, times: root["comments"].exists ? 0 : value.count ?? 0)
      case ("files", .card):
        let entries = Item(fields: ["files": value.json ?? .null]).files
        let present = entries.filter(hasBytes)
        builder.notes.count(.tooManyFiles, times: present.count - Limits.cardFiles)
        let kept = present.prefix(Limits.cardFiles).map(restoring).map(\.entry)
        fields[name] = kept.isEmpty && !entries.isEmpty ? nil : .array(kept)
      case ("origin", .card) where value.string.map(ItemID.init(rawValue:))?.isWellFormed == true:
        fields[name] = value.json
      case ("number", .card) where value.count != nil:
        fields[name] = value.json
      case ("author", .card) where value.string != nil:
        fields[name] = value.string.map {
          .string(String($0.unicodeScalars.prefix(Limits.nameCharacters)))
        }
      case ("votes", .card) where value.json?.object?.areVotes == true:
        fields[name] = value.json
      default:
        fields[name] = validated(value, as: Field(rawValue: name), of: kind)
        if fields[name] == nil { builder.notes.count(.invalidField, example: name) }
      }
    }
    if !Item(fields: fields).files.contains(where: { $0.id == fields["cover"]?.string }) {
      fields["cover"] = nil
    }
    return fields
  }

  private func validated(_ value: JSONView, as field: Field?, of kind: Item.Kind) -> JSON? {
    guard let field, field.belongs(to: kind) else { return nil }
    switch (field, value.string) {
    case (.title, let text?): return .string(builder.clipping(line: text))
    case (.description, let text?):
      return .string(builder.clipping(text, toBytes: Limits.descriptionBytes))
    default: return value.json.flatMap { try? field.validated($0) }
    }
  }

  /// Whether the export has the file's bytes. If not, that is noted.
  private func hasBytes(_ entry: AttachedFile) -> Bool {
    let isPresent =
      archive.map {
        !$0.missingFiles.contains(entry.id) && ItemID(rawValue: entry.id).isWellFormed
          && entry.size >= 0
      }
      ?? (files[entry.id] != nil)
    if !isPresent { builder.notes.count(.missingFile, example: entry.name) }
    return isPresent
  }

  /// The entry, with its size and thumbnail corrected to match the bytes in the export.
  private func restoring(_ entry: AttachedFile) -> AttachedFile {
    let file = files[entry.id]
    builder.files[entry.id] = file
    return AttachedFile(
      id: entry.id, name: builder.clipping(line: entry.name),
      mediaType: entry.mediaType.isWellFormed ? entry.mediaType : .unknown,
      size: file?.bytes.count ?? entry.size,
      hasThumbnail: file.map { $0.thumbnail != nil } ?? entry.hasThumbnail)
  }

  private static func file(_ record: JSONRecord) -> BoardContents.File? {
    guard !record["incomplete"].exists,
      let bytes = record["bytes"].string.flatMap([UInt8].init(base64:))
    else { return nil }
    let thumbnail = record["thumbnail"].string.flatMap([UInt8].init(base64:))
    let fits = thumbnail?.count ?? 0 <= Limits.thumbnailBytes
    return BoardContents.File(bytes: bytes, thumbnail: fits ? thumbnail : nil)
  }

  // MARK: The tree

  private func fits(_ id: ItemID, in container: ItemID) -> Bool {
    builder.board[id].map { builder.board.fits($0.kind, in: container) } ?? false
  }

  /// Walks down from the roots, so that an item is placed once and no cycle can form.
  private func arrange(_ items: [ItemID]) {
    var children: [ItemID: JSONView] = [:]
    for (name, ids) in root["children"].members {
      let id = ItemID(rawValue: name)
      if builder.board.contains(id) { children[id] = ids }
    }
    var unplaced = Set(items)

    func placeAll(under top: ItemID) {
      var containers = [top]
      while let container = containers.popLast() {
        guard let elements = children[container]?.elements else { continue }
        for element in elements {
          let id = ItemID(rawValue: element.string ?? "")
          guard fits(id, in: container), unplaced.remove(id) != nil else { continue }
          builder.place(id, in: container)
          containers.append(id)
        }
      }
    }

    for root in [ItemID.board, .labels, .people, .views, .archive] { placeAll(under: root) }
    for id in items where unplaced.remove(id) != nil {
      // A view is never archived.
      guard builder.board[id]?.kind != .view else {
        builder.place(id, in: .views)
        continue
      }
      builder.notes.count(.misplaced)
      builder.place(id, in: .archive)
      placeAll(under: id)
    }
  }
}

extension JSONObject {
  fileprivate var areVotes: Bool {
    count <= Limits.setMembers
      && allSatisfy { person, dots in
        ItemID(rawValue: person).isWellFormed && (1...Limits.voteBudget).contains(dots.int ?? 0)
      }
  }
}
