import LiftboardJSON
import Testing

@testable import LiftboardTerminal

@Suite struct MergeTests {
  @Test(arguments: try SharedVector.all(in: "merges.json"))
  func descriptionsMergeAsTheyDoInThePage(_ vector: SharedVector) throws {
    let fields = vector.fields
    let merged = LineMerge.merge(
      base: try fields.required("base"), ours: try fields.required("ours"),
      theirs: try fields.required("theirs"))
    #expect(merged.map(JSON.string) ?? .null == fields["merged"])
  }
}
