import LiftboardClient
import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardSystem
import Testing

/// One of the cases that the page's replica is checked against too.
struct Vector: JSONReadable, CustomTestStringConvertible {
  let testDescription: String
  let snapshot: Snapshot
  let changes: [Change]
  let expected: JSONObject

  static func all() throws -> [Vector] {
    let tests = #filePath.split(separator: "/").dropLast(2).joined(separator: "/")
    return try [Vector](decoding: File(reading: "/\(tests)/Vectors/replica.json").readToEnd())
  }

  init(json: JSON) throws(JSONError) {
    let object = try JSONObject(json: json)
    testDescription = try object.required("name")
    snapshot = try object.required("snapshot")
    changes = try object.required("changes")
    expected = try object.required("expected")
  }
}

@Suite struct ReplicaTests {
  @Test(arguments: try Vector.all())
  func appliesChangesAsTheVectorsSay(_ vector: Vector) throws {
    var replica = Replica()
    let seq = vector.snapshot.board.seq
    try replica.join(.sample(seq: seq), snapshot: vector.snapshot)
    try replica.apply(Event.sample(seq: seq + 1, vector.changes))

    let found = try JSON(parsing: Snapshot(id: "", board: replica.board).encoded())
    let children = vector.expected["children"]?.object?.filter { $0.value != [] } ?? []
    #expect(found["items"] == vector.expected["items"])
    #expect(found["children"] == .object(JSONObject(members: children)))
  }

  @Test func refusesAnEventOrAResumeThatDoesNotFollow() throws {
    var replica = Replica()
    try replica.join(.sample(seq: 0), snapshot: .sample)
    #expect(throws: Replica.Gap.self) { try replica.apply(Event.sample(seq: 2, [])) }
    #expect(throws: Replica.Gap.self) { try replica.join(.sample(seq: 1), snapshot: nil) }
  }
}
