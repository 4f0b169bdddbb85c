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
  let accessControl = AccessControl(store: store, givenAdminKey: "admin")
  func hour(_ count: Int) -> Moment { Moment(uptime: .zero, unixSeconds: count * 3600) }

  let key = try #require(store.keys(of: own)?[.viewer])
  let grant = try #require(accessControl.grant(forKey: key, on: own, at: hour(0)))
  let token = accessControl.fileToken(
    for: grant, at: hour(0))
  #expect(accessControl.grant(forFileToken: token, on: own, at: hour(11)) != nil)
  #expect(accessControl.grant(forFileToken: token, on: own, at: hour(12)) == nil)
  #expect(accessControl.grant(forFileToken: "9" + token, on: own, at: hour(12)) == nil)
  #expect(accessControl.grant(forFileToken: token, on: other, at: hour(0)) == nil)
  await store.close()
}
