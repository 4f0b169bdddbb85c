import LiftboardCore
import LiftboardInterchange
import LiftboardJSON
import Testing

/// Kinds of file that could come in wrong without a word.
@Suite struct MisreadingTests {
  // MARK: Formats

  @Test(arguments: [
    #"{"lists": [{"name": "Soon", "cards": [{"name": "Hem"}]}]}"#,
    #"{"title": "Shop", "lists": [{"id": 1, "title": "Soon"}], "cards": [{"title": "Hem", "list": 1}]}"#,
  ])
  func listsAndCardsAloneDoNotMakeAFileTrellos(json: String) {
    #expect(throws: ImportError.unknownJSON) { try imported(json) }
  }

  @Test(arguments: [
    ("<!-- one -->\n<!-- two -->\n<tasks>\n<title>Hem</title>\n</tasks>\n", UnsupportedFile.xml),
    ("<project>\n<name>Hem</name>\n</project>", .xml),
    ("<!-- saved from url -->\n<HTML><body>Title, list", .webPage),
  ])
  func markupIsRefusedWhateverStandsBeforeIt(text: String, kind: UnsupportedFile) {
    #expect(throws: ImportError.unsupported(kind)) { try imported(text) }
  }

  @Test func markdownMayBeginWithAComment() throws {
    #expect(try imported("<!-- draft -->\n## Soon\n- Hem\n").outline() == "Soon[Hem]")
  }

  @Test(arguments: [
    ("{\"version\":1,\"date\":1}\n{\"type\":\"board\",\"data\":{}}\n", "Focalboard"),
    ("{\"a\":1}\n{\"a\":2}\n", "JSON Lines"), (#"{"issues": [{"fields": {}}]}"#, "Jira"),
    (#"{"data": [{"gid": "1"}]}"#, "Asana"), ("BEGIN:VCALENDAR\r\n", "calendar"),
  ])
  func aFormatThatIsNotReadIsRefusedByItsName(text: String, name: String) {
    #expect { try imported(text) } throws: { "\($0)".contains(name) }
  }

  @Test func onlyTrellosBoardsAreToBeExportedOneByOne() {
    #expect(throws: ImportError.severalBoards) {
      try imported(#"{"boards": [{"name": "Studio", "shortLink": "aB3x"}]}"#)
    }
    #expect(throws: ImportError.unknownJSON) {
      try imported(#"{"boards": [{"name": "Studio", "columns": [{"tasks": []}]}]}"#)
    }
  }

  @Test(arguments: [
    "Por hacer;En curso;Hecho\nCoser;Cortar;Medir\nPlanchar;;\n",
    "To do (2);Doing (1);Done (1)\nCoser;Cortar;Medir\nPlanchar;;\n",
    "Hylly;Pöytä;Laatikko\nCoser;Cortar;Medir\nPlanchar;;\n",
  ])
  func aListInEachColumnIsSeenInAnyLanguage(text: String) throws {
    let result = try imported(text)
    #expect(
      result.board.children(of: .board).map(result.outline) == [
        "Coser Planchar", "Cortar", "Medir",
      ])
  }

  @Test func stagesOverDatesAreFieldsOfCards() throws {
    #expect(
      try imported("To do,Started,Finished\nHem,2027-01-02,2027-01-03\n").outline() == "Cards[Hem]")
  }

  // MARK: Jira

  @Test func jiraInFrenchKeepsItsSubtasksCommentsAndDates() throws {
    let result = try imported(
      """
      Résumé,Clé de ticket,ID de ticket,Type de ticket,État,Clé de projet,Nom du projet,Résolution,\
      Responsable,ID du responsable,Date d'échéance,Étiquettes,Champ personnalisé (Rank),\
      Champ personnalisé (Tissu),Commentaire,Parent
      Ourler,AT-3,10013,Sous-tâche,Terminé(e),AT,Atelier,Terminé,,,,,0|i0003:,,,10012
      Livrer,AT-4,10014,Tâche,Terminé(e),AT,Atelier,Terminé,,,,,0|i0004:,,,10011
      Coudre,AT-2,10012,Récit,En cours,AT,Atelier,,Léa Modèle,u7,09/févr./27 12:00 AM,laine,0|i0002:,Lin,\
      01/févr./27 3:10 PM;u7;Du fil; vite,10011
      Robe,AT-1,10011,Epic,À faire,AT,Atelier,,,,,,0|i0001:,,,

      """)
    #expect(result.report.format == .jiraCSV && result.report.title == "Atelier")
    #expect(result.outline() == "À faire[Robe] En cours[Coudre[Ourler]] Terminé(e)[Livrer]")
    #expect(result["Ourler", "done"] == true && result["Coudre", "done"] == nil)
    #expect(
      result["Coudre", "due"] == "2027-02-09" && result["Coudre", "assignees"] == ["Léa Modèle"])
    #expect(
      result["Coudre", "custom"]?.object?.map(\.name) == [
        "Clé de ticket", "Type de ticket", "Tissu", "Parent",
      ])
    #expect(
      result.contents.comments.map { "\($0.author): \($0.text)" } == ["Léa Modèle: Du fil; vite"])
    #expect(result["laine", "color"] != nil && result.hasNote("Empty columns were left out"))
  }

  @Test func jiraIsKnownByItsStructureWhenNoHeadingIs() throws {
    let result = try imported(
      """
      Aa,Bb,Cc,Dd,Ee,Ff,Gg,Hh,Ii,Jj,Kk,Ll,Mm,Mm id,Nn,Oo,Pp
      Cut cloth,AT-1,10001,Xx,Avoin,AT,Studio,s,,,,,Kai Malli,u1,05/Mar/27 12:00 AM,01/Mar/27 9:15 AM;u1;Soon,
      Find shears,AT-2,10002,Yy,Zz,AT,Studio,s,,,,Tehty,,,,,10001

      """)
    #expect(result.outline() == "Avoin[Cut cloth[Find shears]]" && result.report.title == "Studio")
    #expect(result["Cut cloth", "due"] == "2027-03-05" && result["Find shears", "done"] == true)
    #expect(result.contents.comments.map(\.author) == ["Kai Malli"])
  }

  @Test(arguments: [
    ("Çözüm", "Çözüldü", "Ağu", "ÖÖ"), ("Řešení", "Vyřešeno", "srp", "dop."),
    ("Ratkaisu", "Ratkaistu", "elo", "ap."), ("Megoldás", "Megoldva", "aug.", "de."),
  ])
  func jirasResolutionIsFoundByItsDate(
    resolution: String, resolved: String, month: String, morning: String
  ) throws {
    let time = "03/\(month)/27 9:15 \(morning)"
    let result = try imported(
      """
      Aa,Bb,Cc,Dd,Ee,Ff,Gg,Hh,\(resolution),Ii,Jj,Kk,\(resolved),Ll
      Cut cloth,AT-1,10001,Xx,Yy,AT,Studio,Mid,,Kai Malli,\(time),\(time),,26/\(month)/27 12:00 \(morning)
      Find shears,AT-2,10002,Xx,Zz,AT,Studio,Mid,Ww,,\(time),\(time),\(time),

      """)
    #expect(result["Find shears", "done"] == true && result["Cut cloth", "done"] == nil)
    #expect(result["Cut cloth", "due"] == "2027-08-26")
    #expect(result["Cut cloth", "assignees"] == ["Kai Malli"])
  }

  @Test(arguments: ["10,001", "10 001", "10001.0", "1.0001E+04"])
  func aParentsIdMayHaveBeenThroughASpreadsheet(id: String) throws {
    let result = try imported("Title,ID,Parent\nSew,\"\(id)\",\nHem,10002,10001\n")
    #expect(result.outline() == "Cards[Sew[Hem]]")
  }

  // MARK: Columns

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

  // MARK: Dates

  private func dues(_ dates: [String], heading: String = "Title,Due") throws -> (
    dues: [JSON?], Import
  ) {
    let result = try imported(
      heading + "\n" + dates.enumerated().map { "c\($0),\"\($1)\"\n" }.joined())
    return (dates.indices.map { result["c\($0)", "due"] }, result)
  }

  @Test func aWeekdayProvesThatTheYearIsFirst() throws {
    let (dues, result) = try dues(["Wed 27/02/10", "27/02/11 (木)"])
    #expect(dues == ["2027-02-10", "2027-02-11"] && !result.hasNote("Dates"))
  }

  @Test func withoutWeekdaysTheReadingThatKeepsDatesTogetherIsGuessed() throws {
    let (first, result) = try dues(["27/01/08", "27/01/22", "27/02/03"])
    #expect(first == ["2027-01-08", "2027-01-22", "2027-02-03"])
    #expect(result.report.notes.contains { $0.contains("guessed to be year-first") })
    #expect(try dues(["25/03/12", "28/03/12"]).dues == ["2012-03-25", "2012-03-28"])
  }

  @Test func theSheetsLanguageDecidesBetweenEqualReadings() throws {
    #expect(try dues(["26/11/27"], heading: "件名,期限").dues == ["2026-11-27"])
    #expect(try dues(["26/11/27"]).dues == ["2027-11-26"])
    #expect(try dues(["24-03-27"]).dues == ["2027-03-24"])
    #expect(try dues(["03/04/2027"], heading: "Tarea,Fecha").dues == ["2027-04-03"])
  }

  @Test func midnightsAreWholeDaysUnlessOtherDatesHaveTimes() throws {
    #expect(
      try dues(["2027-06-01T00:00:00Z", "2027-06-02T00:00+02:00"]).dues == [
        "2027-06-01", "2027-06-02",
      ])
    #expect(
      try dues(["2027-06-01T00:00:00Z", "2027-06-02T09:00Z"]).dues[0] == "2027-06-01T00:00:00Z")
  }

  @Test func theLastMinuteOfEachDayIsAWholeDay() throws {
    #expect(
      try dues(["2027-06-01T23:59:59Z", "2027-06-02T23:59:00-05:00"]).dues == [
        "2027-06-01", "2027-06-02",
      ])
  }

  @Test(arguments: [
    ("2027-05-31T22:00:00+0000", "Europe/Oslo"), ("2027-06-01T07:00:00+0000", "America/Phoenix"),
    ("2027-05-31T12:00:00+0000", "Pacific/Auckland"),
    ("2027-06-01T10:00:00+0000", "Pacific/Honolulu"),
  ])
  func anAllDayDateIsTheDayInItsZone(date: String, zone: String) throws {
    #expect(
      try imported("Title,Due,Timezone,All day\nHem,\(date),\(zone),true\n")["Hem", "due"]
        == "2027-06-01")
  }

  @Test(arguments: [
    "2027-06-01/2027-06-09", "2027/06/01-2027/06/09",
    "June 1, 2027 → June 9, 2027", "2027-06-01 - 2027-06-09", "1 Jun 2027 to 9 Jun 2027",
    "2027/06/01～2027/06/09", "2027-06-01..2027-06-09", "Jun 1, 2027 through Jun 9, 2027",
    "Jun 1 - 9, 2027", "1–9 June 2027", "June 1-9, 2027", "1-9 June 2027", "1.-9.6.2027",
    "1st to 9th June 2027", "6/1 - 6/9/2027", "Jun 1 – Jun 9, 2027", "2027年6月1日～6月9日",
    "2027年6月1日～9日", "2027/6/1〜6/9",
  ])
  func aRangeEndsOnItsDueDateAndKeepsItsStart(range: String) throws {
    let (dues, result) = try dues([range])
    #expect(dues == ["2027-06-09"] && result["c0", "custom"] == ["Start": "2027-06-01"])
  }

  @Test(arguments: ["Dec 28 - Jan 4, 2028", "28 - 4 January 2028", "2027/12/28〜1/4"])
  func aRangeMayPassTheEndOfAYear(range: String) throws {
    let (dues, result) = try dues([range])
    #expect(dues == ["2028-01-04"] && result["c0", "custom"] == ["Start": "2027-12-28"])
  }

  @Test func aRangeStartsBeforeItsEndInASheetOfMixedOrders() throws {
    let (_, result) = try dues(["3/8/2027 - 3/19/2027", "25.03.2027", "26.03.2027"])
    #expect(result["c0", "custom"] == ["Start": "2027-03-08"])
  }

  @Test(arguments: ["Mar-8-27", "8-Mar-27", "8 - Mar - 27", "mar. 8-mar-27", "Mar 8, 27"])
  func aShortYearIsNoSecondDay(text: String) throws {
    #expect(try dues([text]).dues == ["2027-03-08"])
  }

  @Test func aRangeOfInstantsEndsAtItsSecond() throws {
    #expect(
      try dues(["2027-06-01T10:00:00Z/2027-06-09T12:00:00Z"]).dues == ["2027-06-09T12:00:00Z"])
  }

  @Test(arguments: [
    "Mar 8 - 19", "8-19 March", "Mar 8 – Apr 12", "8 Mar to 12 Apr", "2027-03-01 - 2 days",
    "2027-03-10 - 2",
    "2027-W10-5", "2027-13-45 noon", "32-13-2027 or so", "1-2-3-4-5-6-7-8",
  ])
  func aBrokenDateIsNoRange(text: String) throws {
    let (dues, result) = try dues([text])
    #expect(dues == [nil] && result.hasNote("1 due date could not be read"))
  }

  @Test func aRangeOfTimesIsNotAZone() throws {
    #expect(try dues(["2027-06-01 10:00 - 11:00"]).dues == ["2027-06-01"])
  }

  // MARK: Names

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

  // MARK: Rows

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

  // MARK: Encodings

  private static let cyrillic: [UInt8] =
    "Задача;Статус\nПодшить платье;В работе\nКупить нитки;Готово\n".unicodeScalars.map {
      UInt8($0.isASCII ? $0.value : $0.value - 0x350)
    }

  @Test func aLegacyEncodingIsFoundAndNamed() throws {
    let result = try imported(Self.cyrillic)
    #expect(result.outline() == "В работе[Подшить платье] Готово[Купить нитки]")
    #expect(result.hasNote("Text that is not UTF-8 was read as Windows-1251"))
  }

  @Test func shiftJISIsFoundBehindEnglishHeadings() throws {
    let cell: [UInt8] = [0x82, 0xB7, 0x82, 0xBB, 0x82, 0xF0, 0x82, 0xC8, 0x82, 0xA8, 0x82, 0xB7]
    #expect(try imported("Title,List\n".utf8 + cell + ",A\n".utf8).outline() == "A[すそをなおす]")
  }

  @Test(arguments: [
    ("GB18030", "任务,状态\n刷墙,待办\n", "待办[刷墙]"), ("EUC-JP", "件名,状態\n柵,完了\n", "完了[柵]"),
    ("CP932", "Title,Status\n柵を塗る,完了\n", "完了[柵を塗る]"),
    ("CP1251", "ЗАДАЧА;СТАТУС\nЗАБОР;ГОТОВО\n", "ГОТОВО[ЗАБОР]"),
    ("MACINTOSH", "Titre;Statut\nClôture;Terminé\n", "Terminé[Clôture]"),
    ("CP850", "Aufgabe;Status;Fällig\nTür ölen;Offen;\n", "Offen[Tür ölen]"),
    ("CP1250", "Zadanie;Status\nPomalować płot;W toku\n", "W toku[Pomalować płot]"),
    ("CP1250", "Název;Stav\nNatřít plot;Hotovo\n", "Hotovo[Natřít plot]"),
    ("CP1252", "Title;Status\nSøren, 5 m³ sand;¿Qué?\n", "¿Qué?[Søren, 5 m³ sand]"),
  ])
  func aFewWordsShowTheirEncoding(encoding: String, text: String, outline: String) throws {
    #expect(try imported(#require(text.encoded(as: encoding))).outline() == outline)
  }

  @Test func anotherEncodingCanBeChosen() throws {
    let bytes = "Title\n".utf8 + [0xE1, 0xE2]
    #expect(try imported(bytes) { $0.encoding = "windows-1253" }.outline() == "Cards[αβ]")
    #expect(try imported(bytes) { $0.encoding = "UTF-8" }.hasNote("2 bytes meant nothing"))
    #expect(throws: ImportError.unknownEncoding("“UTF-8//IGNORE”")) {
      try imported(bytes) { $0.encoding = "UTF-8//IGNORE" }
    }
  }
}
