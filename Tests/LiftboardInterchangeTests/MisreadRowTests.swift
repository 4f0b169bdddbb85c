import LiftboardCore
import LiftboardInterchange
import LiftboardJSON
import Testing

/// Rows that are subcards, or no cards at all.
@Suite struct MisreadRowTests {
  @Test(arguments: ["12", "12.0", "#12", "Feature #12: Sew"])
  func theColumnOfIdsIsFoundByTheParentsThatNameThem(parent: String) throws {
    let result = try imported("#,Subject,Parent task\n12,Sew,\n13,Hem,\(parent)\n")
    #expect(result.outline() == "Cards[Sew[Hem]]")
  }

  @Test func aColumnOfNumbersDoesNotMakeASheetMarkdown() throws {
    #expect(
      try imported("# Saved today\n# By Kai\n#,Task,Status\n1,Hem,Open\n").outline() == "Open[Hem]")
  }

  @Test func aSubtaskMayHaveAColumnOfItsOwn() throws {
    let result = try imported("Task,Subtask,Owner\nSew,,\n,Pin,Kai\n,Hem,\nIron,Fill it,\n")
    #expect(result.outline() == "Cards[Sew[Pin Hem] Iron[Fill it]]")
    #expect(result["Pin", "assignees"] == ["Kai"])
  }

  @Test func aColumnMaySayWhichRowsAreSectionsAndNotes() throws {
    let result = try imported("Type,Title\nHeading,Sewing\nTask,Hem\nNote,By hand\n")
    #expect(
      result.outline() == "Sewing[Hem]" && result.contents.comments.map(\.text) == ["By hand"])
    #expect(try imported("Type,Title\nTask,Hem\nNote,By hand\n").outline() == "Cards[Hem By hand]")
  }

  @Test func anOutlineLevelMakesSubcards() throws {
    let result = try imported("Name,Outline Level,% Complete\nSew,1,50%\nHem,2,100%\nIron,1,0%\n")
    #expect(result.outline() == "Cards[Sew[Hem] Iron]")
    #expect(["Sew", "Hem", "Iron"].map { result[$0, "done"] } == [nil, true, nil])
  }

  @Test(arguments: [("CUTTING", "SEWING"), ("## CUTTING", "--- SEWING ---")])
  func aSectionMayBeMarkedInOtherWays(first: String, second: String) throws {
    let result = try imported("Task,Hours\n\(first),\nTrace,2\n\(second),\nHem,1\n")
    let turned = try imported("Hours,Task\n,\(first)\n2,Trace\n,\(second)\n1,Hem\n")
    #expect([result, turned].allSatisfy { $0.outline() == "CUTTING[Trace] SEWING[Hem]" })
  }

  @Test func aTitleInCapitalsIsACardWhereNothingElseMarksSections() throws {
    #expect(try imported("Task,Hours\nTrace,2\nFAQ,\nHem,1\n").outline() == "Cards[Trace FAQ Hem]")
  }

  @Test func aParentNamedByItsTitleIsTheNearestAbove() throws {
    let result = try imported(
      "Name,List,Parent task\nFitting,A,\nPin,,Fitting\nFitting,B,\nHem,,Fitting (https://example.com/p)\n"
    )
    #expect(result.outline() == "A[Fitting[Pin]] B[Fitting[Hem]]")
  }

  @Test func sectionsTotalsAndRepeatedHeadersAreNotCards() throws {
    let result = try imported(
      "Task,Hours\nCutting:,\nTrace,2\nTASK ,hours\nSewing:,\nHem,1\nTotal,3\n")
    #expect(result.outline() == "Cutting[Trace] Sewing[Hem]" && result.hasNote("1 row of totals"))
  }
}
