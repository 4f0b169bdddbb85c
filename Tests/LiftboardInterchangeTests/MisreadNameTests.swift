import LiftboardCore
import LiftboardInterchange
import LiftboardJSON
import Testing

/// Cells that list people or labels.
@Suite struct MisreadNameTests {
  @Test(arguments: [
    "[Kai Malli,Léa Modèle]", "['Kai Malli', 'Léa Modèle']", "Kai Malli|Léa Modèle",
    "Kai Malli; Léa Modèle", "{Kai Malli,Léa Modèle}", "Kai Malli、Léa Modèle",
    "Kai Malli，Léa Modèle",
    #"[{""id"": 1, ""name"": ""Kai Malli""}, {""login"": ""Léa Modèle""}]"#,
  ])
  func aCellMayListNamesInManyWays(cell: String) throws {
    let result = try imported(
      "Title,Owner,Tags\nHem,\"\(cell)\",\"\(cell)\"\nCut,None,[]\nPin,Unassigned,-\n")
    #expect(
      [.people, .labels].map(result.outline) == ["Kai Malli Léa Modèle", "Kai Malli Léa Modèle"])
    #expect(result["Hem", "assignees"]?.array?.count == 2)
  }

  @Test func aSurnameBeforeACommaIsOnePersonUnlessTheColumnShowsOtherwise() throws {
    let one = try imported(
      "Title,Assigned to\nHem,\"Malli, Kai\"\nCut,\"Malli, Kai; Modèle, Léa\"\n")
    #expect(
      one["Cut", "assignees"] == ["Malli, Kai", "Modèle, Léa"]
        && one.hasNote("3 names with a comma"))
    #expect(
      try imported("Title,Owner\nHem,\"Kai, Léa\"\nCut,Kai\n")["Hem", "assignees"] == [
        "Kai", "Léa",
      ])
  }

  @Test func semicolonsShowSurnamesInAnyColumn() throws {
    let result = try imported("Title,Owners\nHem,\"Malli, Kai; Modèle, Léa\"\nCut,Jo\n")
    #expect(result["Hem", "assignees"] == ["Malli, Kai", "Modèle, Léa"])
  }

  @Test func markedWordsAreSeveralNames() throws {
    let result = try imported("Title,Owner,Tags\nHem,@kai @lea,#wool #silk\nCut,@kai,#1 choice\n")
    #expect([.people, .labels].map(result.outline) == ["@kai @lea", "#wool #silk #1 choice"])
    #expect(
      result["Hem", "labels"] == ["#wool", "#silk"] && result["Cut", "labels"] == ["#1 choice"])
    #expect(result["Hem", "assignees"] == ["@kai", "@lea"])
  }
}
