import LiftboardCore
import LiftboardInterchange
import LiftboardJSON
import Testing

/// Files that could be taken for another format.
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
}
