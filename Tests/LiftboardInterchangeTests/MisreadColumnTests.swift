import LiftboardCore
import LiftboardInterchange
import LiftboardJSON
import Testing

/// Columns that could be taken for the wrong thing.
@Suite struct MisreadColumnTests {
  @Test func otherToolsHeadingsAreKnown() throws {
    let result = try imported(
      "Story,Current State,Assigned users,Finish,Completed Time\nHem,Soon,Kai,2027-03-01,2027-02-01\n"
    )
    #expect(result.outline() == "Soon[Hem]" && result["Hem", "assignees"] == ["Kai"])
    #expect(result["Hem", "due"] == "2027-03-01" && result["Hem", "done"] == true)
  }

  @Test(arguments: ["Code,Name,Chore,Status", "Code,Workshop,Chore,Status"])
  func oneRepeatedValueIsNeverTheTitles(header: String) throws {
    let result = try imported(
      "\(header)\nAT-1,The studio,Cut cloth,Open\nAT-2,The studio,Sew hems,Open\n")
    #expect(result.outline() == "Open[Cut cloth Sew hems]")
  }

  @Test(arguments: [
    ("Issue", ["101", "102", "103", "104"], "“Issue” has numbers or keys"),
    ("Name", ["Kai", "Léa", "Kai", "Kai"], "“Name” repeats a few values"),
  ])
  func numbersAndPeopleAreNotTheTitles(heading: String, values: [String], note: String) throws {
    let rows = zip(values, ["Trace", "Cut", "Pin", "Hem"]).map { "\($0),\($1),Open\n" }.joined()
    let result = try imported("\(heading),Chore,Status\n" + rows)
    #expect(result.outline() == "Open[Trace Cut Pin Hem]" && result.hasNote(note))
    #expect(
      try imported("Title,Chore,Status\n" + rows).outline()
        == "Open[\(values.joined(separator: " "))]")
  }

  @Test func aColumnWhoseValuesDoNotSuitItsHeadingGivesWay() throws {
    let result = try imported("Title,List,Status,Due,Deadline\nHem,,Soon,high,2027-03-01\n")
    #expect(result.outline() == "Soon[Hem]" && result["Hem", "due"] == "2027-03-01")
  }

  @Test func aTurkishHeadingMayBeInCapitals() throws {
    let result = try imported("BAŞLIK,BİTİŞ TARİHİ\nHem,2027-03-01\n")
    #expect(result["Hem", "due"] == "2027-03-01")
  }

  @Test func valuesConfirmAHintInAHeading() throws {
    let result = try imported(
      "Title,Overdue,DueDateTime,Assigned by,AssignedPerson\nHem,no,2027-03-01,Léa,Kai\n")
    #expect(result["Hem", "due"] == "2027-03-01" && result["Hem", "assignees"] == ["Kai"])
    #expect(result.hasNote("The due dates were taken from “DueDateTime”."))
    #expect(result.hasNote("The people were taken from “AssignedPerson”."))
  }

  @Test(arguments: ["Doing", "Done"])
  func aSheetWithoutAHeaderKeepsItsFirstRow(stage: String) throws {
    let result = try imported("Cut cloth,\(stage),2027-03-01\nSew hems,Open,2027-03-02\n")
    #expect(result.outline() == "\(stage)[Cut cloth] Open[Sew hems]")
    #expect(result["Cut cloth", "due"] == "2027-03-01" && result.hasNote("The sheet has no header"))
  }

  @Test func theReportSaysWhatNoColumnGave() throws {
    #expect(
      try imported("Title,Heap\nHem,Left\n").hasNote(
        "No column gave the lists, people or due dates."))
    #expect(
      try imported("Title,List,Due,Tailor\nHem,A,,Kai\n").hasNote("No column gave the people."))
    #expect(
      try imported("Title,Heap\nHem,Doing\n").hasNote("No column is named “List” or “Status”"))
  }
}
