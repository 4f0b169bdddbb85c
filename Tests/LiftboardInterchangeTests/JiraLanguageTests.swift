import LiftboardCore
import LiftboardInterchange
import LiftboardJSON
import Testing

/// The order of the columns is that of real exports. All content is made up.
@Suite struct JiraLanguageTests {
  private static let kai = "Kai Malli,5ffb4e14b66825010edb0001"
  private static let lea = "Léa Modèle,712020:d7bb906d-1eca-4b86-9ab1-a9ab8b4d0002"
  private static let ids = "5ffb4e14b66825010edb0001,712020:d7bb906d-1eca-4b86-9ab1-a9ab8b4d0002"

  private func allFields(under header: String, month: String) throws -> Import {
    let (kai, lea, time) = (Self.kai, Self.lea, "03/\(month)/27 9:15 AM")
    let project = "AT,Studio,software,\(kai),About us,Medium"
    return try imported(
      """
      \(header)
      Press,AT-3,10003,Zz,Qq,\(project),,,,\(kai),\(time),\(time),\(time),,,0,,,,,,,,,0|i3:,,Done,\(time),,
      Sew,AT-1,10001,Xx,Ww,\(project),,\(lea),\(kai),\(time),\(time),\(time),,04/\(month)/27 12:00 AM,\
      2,wool,silk,Slowly,Kai Malli,Léa Modèle,\(Self.ids),green,0|i1:,\
      \(time);5ffb4e14b66825010edb0001;Soon,To Do,\(time),,
      Hem,AT-2,10002,Yy,Qq,\(project),Rr,,,\(kai),\(time),\(time),,\(time),,0,,,,,,,,,0|i2:,,Done,\(time),10001,Sew

      """)
  }

  @Test(arguments: [
    (
      """
      요약,이슈 키,이슈 ID,이슈 유형,상태,프로젝트 키,프로젝트 이름,프로젝트 유형,프로젝트 리더,프로젝트 리더 ID,프로젝트 설명,\
      우선 순위,해결,담당자,담당자 ID,보고자,보고자 ID,만듦,업데이트,최근에 봄,해결됨,기한,투표,레이블,레이블,설명,\
      지켜보는 사람,지켜보는 사람,관찰자 ID,관찰자 ID,사용자정의 필드 (Issue color),사용자정의 필드 (순위),댓글,상태 범주,\
      상태 범주 변경됨,상위 항목,Parent summary
      """, "10월", ["이슈 키", "이슈 유형", "우선 순위", "보고자", "만듦", "업데이트", "상태 범주"]
    ),
    (
      """
      Aa,Bb,Cc,Dd,Ee,Ff,Gg,Hh,Ii,Jj,Kk,Ll,Mm,Nn,Oo,Pp,Qq,Rr,Ss,Tt,Uu,Vv,Ww,Xx,Xx,Kuvaus,Yy,Yy,Zz,Zz,\
      Custom field (Issue color),Ab,Ac,Ad ee,Ad ee ae,Af,Parent summary
      """, "Oct", ["Bb", "Dd", "Ll", "Pp", "Rr", "Ss", "Ad ee"]
    ),
  ])
  func allFieldsAreFoundByTheirOrder(header: String, month: String, kept: [String]) throws {
    let result = try allFields(under: header, month: month)
    #expect(result.outline() == "Ww[Sew[Hem]] Qq[Press]" && result.report.title == "Studio")
    #expect(["Sew", "Hem", "Press"].map { result[$0, "done"] } == [nil, true, true])
    #expect(result["Sew", "due"] == "2027-10-04" && !result.hasNote("Dates"))
    #expect(
      result["Sew", "assignees"] == ["Léa Modèle"] && result["Sew", "labels"] == ["wool", "silk"])
    #expect(result["Sew", "custom"]?.object?.map(\.name) == kept)
    #expect(result.contents.comments.map { "\($0.author): \($0.text)" } == ["Kai Malli: Soon"])
  }

  @Test(arguments: [("Şub", "2027-02-03T09:15:00Z"), ("Xyz", "2027-01-15T08:00:00Z")])
  func aCommentComesInEvenIfItsMonthIsNotKnown(month: String, time: String) throws {
    let result = try imported(
      "Özet,Anahtar,Kimlik,Tür,Yorum\nDik,AT-1,10001,Görev,03/\(month)/27 9:15 AM;kai;Selam\n")
    #expect(result.contents.comments.map { "\($0.at) \($0.text)" } == ["\(time) Selam"])
  }

  @Test func theCurrentFieldsLackParentsAndTheReportSaysSo() throws {
    let result = try imported(
      """
      Tipo,Chiave,ID ticket,Riepilogo,Stato,Esito,Creato
      Story,AT-1,10001,"\tCucire",Da fare,,03/mar/27 9:15 AM
      Sottotask,AT-2,10002,Orlare,In prova,Fatto,03/mar/27 9:15 AM

      """)
    #expect(result.outline() == "Da fare[Cucire] In prova[Orlare]")
    #expect(result["Orlare", "done"] == true && result.hasNote("1 subtask came in as a card"))
  }
}
