import LiftboardCore
import LiftboardInterchange
import LiftboardJSON
import LiftboardProtocol
import Testing

@Suite struct BackupTests {
  @Test func aPlainSnapshotImportsAndSaysWhatItLacks() throws {
    let contents = BoardMaker(seed: 1).contents
    let result = try imported(Snapshot(id: "b", board: contents.board).encoded())
    let fields = ["title", "description", "labels", "limit", "origin"]
    #expect(
      result.board.shape(of: .board, fields: fields)
        == contents.board.shape(of: .board, fields: fields))
    #expect(result.hasNote("\(contents.comments.count) comments were not in the file"))
    #expect(result.hasNote("\(contents.files.count) attachments were left out"))
  }

  @Test func anExportListsTheFilesThatItLeavesOut() async throws {
    var contents = BoardMaker(seed: 1).contents
    let omitted = try #require(contents.files.keys.min())
    contents.files[omitted] = nil
    let bytes = try await ExportFormat.json.export(contents, id: "b")
    #expect(try JSON(parsing: bytes)["omittedFiles"]?.array?.map { $0["id"] } == [.string(omitted)])
    let result = try imported(bytes)
    #expect(result.contents.files == contents.files)
    #expect(result.hasNote("1 attachment was left out"))
  }

  @Test func aTangledTreeLosesAndDoublesNoCard() throws {
    let items = ["a", "b", "c", "d", "e"].map { #""\#($0)": {"kind": "card", "title": "\#($0)"}"# }
    let result = try imported(
      """
      {"items": {"l": {"kind": "list", "title": "l"}, \(items.joined(separator: ","))},
       "children": {"board": ["l", "b", "nobody"], "l": ["a", "a", "board"], "a": ["l", "a"],
                    "c": ["d"], "d": ["c"]}}
      """)
    #expect([.board, .archive].map(result.outline) == ["l[a]", "b c[d] e"])
    #expect(result.hasNote("3 items had no proper place"))
  }

  @Test func whatNoOpCouldHaveMadeIsLeftOut() throws {
    let result = try imported(
      """
      {"items": {"a": {"kind": "card", "title": "a", "due": "soon", "limit": 1, "cover": "f", "comments": 9,
                       "files": [{"id": "f", "name": "n", "mediaType": "a/b", "size": 1}]},
                 "p": {"kind": "placeholder"}, "no good": {"kind": "card"}, "w": {"kind": "widget"}},
       "children": {"archive": ["a"]}, "comments": [{"item": "w", "text": "Hi"}],
       "files": {"f": {"bytes": "not base64!!"}}}
      """)
    #expect(result.board["a"]?.fields == ["kind": "card", "title": "a"])
    for note in ["1 comment", "1 attachment", "1 unfinished upload", "2 items", "2 fields"] {
      #expect(result.hasNote(note))
    }
  }

  @Test func aFilesEntryIsMadeTrueOfItsBytes() throws {
    let result = try imported(
      """
      {"items": {"a": {"kind": "card", "files": [
         {"id": "f", "name": "n", "mediaType": "a/b\\r\\nX: y", "size": 99, "thumbnail": true}]}},
       "children": {"archive": ["a"]}, "files": {"f": {"bytes": "aGk="}}}
      """)
    #expect(result.contents.files["f"]?.bytes == Array("hi".utf8))
    #expect(
      result.board["a"]?.files == [
        .init(id: "f", name: "n", mediaType: .unknown, size: 2, hasThumbnail: false)
      ])
  }
}
