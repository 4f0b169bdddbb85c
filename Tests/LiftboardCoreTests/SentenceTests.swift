import LiftboardCore
import LiftboardJSON
import LiftboardProtocol
import LiftboardWording
import Testing

@Suite struct SentenceTests {
  let story = Story()

  @Test func theVectorsListTheWholeCatalogue() throws {
    let file = try vectors("sentences")
    #expect(file.map(\.name) == Catalogue.templates.map(\.key))
    for template in Catalogue.templates {
      let args = JSONObject(
        members: template.arguments.map { ($0.name, .string($0.type.rawValue)) })
      #expect(file[template.key] == ["english": .string(template.english), "args": .object(args)])
    }
  }

  @Test func aRefusalCarriesItsKeyAndArguments() throws {
    story.edit(.setup, "done", ["title": .string(String(repeating: "x", count: 100))])
    let base = story.seq
    story.move(.ben, "a", to: "done")
    let refusal = try #require(story.move(.ana, "a", to: "doing", base: base).refusals.first)

    let short = String(repeating: "x", count: 60) + "…"
    #expect(refusal.message == "Ben moved “a” to “\(short)” first.")
    #expect(refusal.key == "refusal.movedToFirst")
    #expect(refusal.args == ["name": "Ben", "item": "a", "to": .string(short)])
    #expect(refusal.quotedItems == ["a", "done"])
    #expect(try Refusal(decoding: refusal.encoded()) == refusal)
  }

  @Test func aRefusalCanLoseItsTitles() throws {
    story.edit(.setup, "done", ["title": "Zanzibar", "locked": true])
    let refusal = try #require(story.drop(.ana, [.copy("a", as: "2")], in: "done").refusals.first)
    let bare = refusal.withoutTitles()
    #expect(!String(decoding: bare.encoded(), as: UTF8.self).contains("Zanzibar"))
    #expect(bare.reason == .locked && bare.item == "a" && bare.copyID == "2")
    #expect(bare.quotedItems.isEmpty)
    #expect(Refusal.readOnly.withoutTitles() == .readOnly)
  }

  @Test func aRefusalStoredWithoutAKeyIsReadAndCanLoseItsTitles() throws {
    let stored: JSON = ["item": "a", "reason": "locked", "message": "“Zanzibar” is locked."]
    let refusal = try Refusal(json: stored)
    #expect(refusal.key == nil)
    #expect(try JSON(parsing: refusal.encoded()) == stored)
    #expect(refusal.withoutTitles().key == "refusal.aboutDeletedItem")
  }
}
