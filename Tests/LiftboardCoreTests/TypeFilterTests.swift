import LiftboardCore
import LiftboardJSON
import Testing

@Suite struct TypeFilterTests {
  let story = Story()

  @Test(arguments: ["image/png", "IMAGE/*", "*/png", "*/*", "image/png ; q=1", "text/plain"])
  func aListAcceptsTheTypesThatMatchItsPatterns(pattern: String) {
    let others = (0..<999).map { JSON.string("other/t\($0)") }
    story.edit(.setup, "doing", ["accepts": .array(others + [.string(pattern)])])
    for (number, type) in ["image/png", "Image/PNG; a=b", "image/gif", "text/plain"].enumerated() {
      let matches = MediaType(rawValue: type).matches(MediaType(rawValue: pattern))
      let (loose, attached) = (ItemID(rawValue: "p\(number)"), ItemID(rawValue: "q\(number)"))
      #expect((story.drop(.ana, [.file(loose, type)], in: "doing").status == .done) == matches)

      story.drop(.ana, [.file(attached, type)], in: "todo")
      story.fulfil(attached)
      #expect((story.move(.ana, attached, to: "doing").status == .done) == matches)
    }
  }

  @Test func aCardLosesATypeWithItsFile() {
    story.edit(.setup, "doing", ["accepts": ["image/*"]])
    story.drop(.ana, [.file("p", "image/png")], in: "a")
    story.fulfil("p")
    #expect(story.drop(.ana, [.copy("a", as: "2")], in: "doing").status == .done)
    story.act(.ana, .edit(Edit("a", remove: ["files": ["file-p"]])))
    #expect(story.move(.ana, "a", to: "doing").reasons == [.unaccepted])
  }

  @Test(arguments: [
    ("a/b", true), ("A-1/x.y+z ; q=\"1/2\"", true), ("*/*", true), ("a", false), ("a/", false),
    ("/b", false), ("a/b/c", false), (" a/b", false), ("a /b", false), ("a/é", false),
    ("a/b;\n", false), ("", false),
  ])
  func aTypeIsWellFormedOrNot(text: String, isWellFormed: Bool) {
    #expect(MediaType(rawValue: text).isWellFormed == isWellFormed)
  }
}
