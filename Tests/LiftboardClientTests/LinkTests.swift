import LiftboardClient
import Testing

@Suite struct LinkTests {
  @Test(arguments: [
    ("http://localhost:8080/b/k3#KEY", "http://localhost:8080/b/k3"),
    ("wss://example.org:443/team/kanban/b/k3/?card=a#KEY", "https://example.org/team/kanban/b/k3"),
    ("HTTP://[::1]:81/b/k3#KEY", "http://[::1]:81/b/k3"),
  ])
  func aLinkIsReadAndPrintedWithoutItsKey(url: String, printed: String) throws {
    let link = try BoardLink(url)
    #expect("\(link)" == printed)
    #expect(link.url == printed + "#KEY")
  }

  @Test(arguments: [
    "example.org/b/k3#SECRET", "ftp://example.org/b/k3#SECRET", "http://example.org/#SECRET",
    "http://example.org/b/k3", "http://example.org:0/b/k3#SECRET", "http:///b/k3#SECRET",
    "http://ana@example.org/b/k3#SECRET", "http://example.org/b/k3#SECRET\r\nHost: x",
  ])
  func aBrokenLinkIsRefusedWithoutBeingRepeated(url: String) throws {
    let error = try #require(throws: ClientError.self) { try BoardLink(url) }
    #expect(error.kind == .invalid)
    #expect(error.description.split(separator: "#").allSatisfy { !$0.hasPrefix("SECRET") })
  }
}
