// Targets for the importers alone. They export nothing and start no task, so they are fast.
import LiftboardCoordinator
import LiftboardCore
import LiftboardJSON
import LiftboardStorage
import LiftboardWording

@testable import LiftboardInterchange

func preview(_ bytes: [UInt8]) {
  _ = try? ImportPreview(bytes, options: ImportOptions(), at: 1_800_000_000).encoded()
}

/// The input is a workbook's strings, styles and sheet, with a zero byte between them. A ZIP's
/// checksums would stop nearly every change before it reached these.
func readWorkbook(_ bytes: [UInt8]) {
  let parts = bytes.split(separator: 0)
  guard parts.count == 3 else { return }
  let events = parts.map { (try? XMLReader().read($0)) ?? [] }
  var (strings, formats) = (SharedStrings(), NumberFormats())
  for event in events[0] { strings.take(event) }
  for event in events[1] { formats.take(event) }
  var text = WorksheetText(strings: strings, formats: formats, byteLimit: 1 << 16)
  for event in events[2] { guard (try? text.take(event)) != nil else { return } }
}

func readArchive(_ bytes: [UInt8]) {
  var (reader, entry, manifest) = (ArchiveReader(), [UInt8](), ArchiveManifest?.none)
  let cut = bytes.count % 700
  for chunk in [bytes.prefix(cut), bytes.dropFirst(cut)] {
    for piece in (try? reader.read(Array(chunk))) ?? [] {
      switch piece {
      case .begin: entry = []
      case .bytes(let more): entry += more
      case .end(.manifest): manifest = try? ArchiveManifest(entry)
      case .end: _ = manifest.flatMap { try? Import(archivedTree: entry, of: $0) }
      }
    }
  }
}

/// Whatever history is let in must replay and be put into words.
func replayHistory(_ bytes: [UInt8]) {
  var start = Board(title: "")
  start.apply(.put("l", fields: ["kind": "list"]))
  start.apply(.place(["l"], in: .board, after: nil))
  var board = start
  board.apply(.put("c", fields: ["kind": "card"]))
  board.seq = 100
  var (history, state) = (ArchivedHistory(from: start, to: board), BoardState(board: start))
  for line in bytes.split(separator: 0x0A) {
    guard let entry = try? history.replay(Array(line)) else { return }
    state.apply(entry)
    _ = Narrator(board: board).activity(EventSummary(entry))
  }
}
