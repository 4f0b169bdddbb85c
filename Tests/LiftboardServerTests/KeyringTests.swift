import LiftboardCore
import LiftboardRecords
import LiftboardRoom
import LiftboardStorage
import LiftboardSystem
import Testing

@testable import LiftboardServer

@Test func aFileTokenExpiresAndOpensOnlyItsOwnBoard() async throws {
  let folder = try FileSystem.makeTemporaryFolder()
  defer { FileSystem.remove(folder) }
  let store = try Store.open(DataFolder(folder))
  let contents = BoardContents(board: Board(title: ""))
  let (own, other) = (
    try await store.createBoard(contents).id, try await store.createBoard(contents).id
  )
  let keyring = Keyring(store: store, adminKey: "admin")
  func hour(_ count: Int) -> Moment { Moment(uptime: .zero, unixSeconds: count * 3600) }

  let token = keyring.fileToken(for: .viewer, on: own, at: hour(0))
  #expect(keyring.accepts(fileToken: token, on: own, at: hour(11)))
  #expect(!keyring.accepts(fileToken: token, on: own, at: hour(12)))
  #expect(!keyring.accepts(fileToken: "9" + token, on: own, at: hour(12)))
  #expect(!keyring.accepts(fileToken: token, on: other, at: hour(0)))
  await store.close()
}
