import LiftboardJSON
import LiftboardPage
import Testing

@testable import LiftboardServer

/// `Tests/EndToEnd/test_access.py` walks the description, so this is what makes that walk complete.
@Test func theDescriptionHasEveryRouteButThePages() throws {
  let description = try JSON(parsing: try #require(EmbeddedPage.read("openapi.json")))
  let described = (description["paths"]?.object ?? [:]).flatMap { path, operations in
    (operations.object ?? [:]).filter { $0.name != "parameters" }
      .map { "\($0.name.uppercased()) \(path)" }
  }
  let served = Set(Route.all.map { "\($0.method) \($0.pattern)" })
  #expect(
    served.symmetricDifference(described) == [
      "GET /", "GET /b/{board}", "GET /assets{version}/{*}", "GET /service-worker.js",
      "GET /app.webmanifest",
    ])
}
