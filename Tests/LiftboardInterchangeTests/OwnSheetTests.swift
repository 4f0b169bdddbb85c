import LiftboardCore
import LiftboardInterchange
import Testing

@Suite struct OwnSheetTests {
  @Test func theSurestHeadingHasTheRoleAndTheOthersAreCustomFields() throws {
    let result = try imported("Name,Status,Task,List\nAna,Late,Sweep,To do\n")
    #expect(result.outline() == "To do[Sweep]")
    #expect(result["Sweep", "custom"] == ["Name": "Ana", "Status": "Late"])
  }

  @Test func headingsMayBeInAnotherLanguage() throws {
    let result = try imported("Aufgabe;Liste;Fällig;Erledigt\nKehren;Heute;24.03.2027;WAHR\n")
    #expect(result.outline() == "Heute[Kehren]")
    #expect(result["Kehren", "due"] == "2027-03-24" && result["Kehren", "done"] == true)
  }

  @Test func spellingsOfOneListLabelOrPersonAreOne() throws {
    let result = try imported(
      "Title,List,Tags,Owner\nA,To do,Café,Ana; Ben\nB,TO  DO,cafe\u{301},ana\n")
    #expect([.board, .labels, .people].map(result.outline) == ["To do[A B]", "Café", "Ana Ben"])
  }

  @Test func aSheetThatMayBeCutOffComesInWithAWarning() throws {
    #expect(try imported("Title,List\nA,B\nSwe").hasNote("The last row stops short"))
    #expect(try !imported("Title,List\nA,B\nSweep\n").hasNote("The last row stops short"))
  }

  @Test func oneColumnHasNoSeparator() throws {
    #expect(
      try imported("Tasks\nSweep, then mop\nDust\n").outline() == "Cards[Sweep, then mop Dust]")
  }

  @Test func quotesInsideACellAreText() throws {
    #expect(
      try imported("Title,List\n\"Big\" plans,A\n5\" nails,A\n").outline()
        == "A[\"Big\" plans 5\" nails]")
  }

  @Test func aListAloneInARowHeadsTheRowsUnderIt() throws {
    let result = try imported("List,Title\n,Stray\nToday,\n,Sweep\nLater,\n")
    #expect(result.outline() == "No list[Stray] Today[Sweep] Later")
  }

  @Test func withoutATitleHeadingAColumnIsChosenAndNamed() throws {
    let result = try imported("No.,Chore,Who,Status\n1,Sweep,Ana,Open\n")
    #expect(result.outline() == "Open[Sweep]")
    #expect(result.hasNote("No column is named “Title”, so the titles were taken from “Chore”."))
  }

  @Test func aSheetDrawnAsABoardHasAListInEachColumn() throws {
    #expect(try imported("To do,Doing,Done\nA,B,\nC,,\n").outline() == "To do[A C] Doing[B] Done")
    #expect(try imported("To do,Done\nSweep,Dust\n").outline() == "To do[Sweep] Done[Dust]")
    #expect(try imported("To do,Done\nSweep,x\nDust,\n").outline() == "Cards[Sweep Dust]")
  }

  @Test func whatAColumnCannotHoldIsKeptAsACustomField() throws {
    let result = try imported("Title,Due,Done,Link\nA,next week,half,see wiki,extra\n")
    #expect(
      result["A", "custom"] == [
        "Due": "next week", "Done": "half", "Link": "see wiki", "Column 5": "extra",
      ])
    #expect(result["A", "done"] == nil)
    #expect(
      result.hasNote(
        "1 due date could not be read, and came in as a custom field. It is “next week”."))
    #expect(result.hasNote("1 row has text under no heading"))
  }

  @Test func aParentIsFoundByIdOrTitleWhereverItsRowIs() throws {
    let result = try imported("ID,Title,Parent\n1,Peg,2\n2,Tent,\n3,Rope,tent\n4,Lost,9\n")
    #expect(result.outline() == "Cards[Tent[Peg Rope] Lost]")
    #expect(result.hasNote("1 card could not go under the parent"))
  }

  @Test func parentsInACircleLoseNoCard() throws {
    #expect(try imported("Title,Parent\nA,B\nB,A\nC,C\n").outline() == "Cards[A[B] C]")
  }

  @Test func anArchivedSubcardLeavesItsParent() throws {
    let result = try imported("Title,Parent,Archived\nA,,\nB,A,yes\n")
    #expect([.board, .archive].map(result.outline) == ["Cards[A]", "B"])
  }

  @Test func cardsOfSeveralProjectsEachKeepTheirs() throws {
    let result = try imported("Title,Project name\nA,North\nB,South\n", name: "all.csv")
    #expect(result.report.title == "all")
    #expect(result["A", "custom"] == ["Project name": "North"])
  }

  @Test func bulletsInADescriptionDoNotMakeASheetMarkdown() throws {
    let result = try imported("Title,Notes\nA,\"# Plan\n- one\n- two\n- three\"\n")
    #expect(result["A", "description"] == "# Plan\n- one\n- two\n- three")
  }
}
