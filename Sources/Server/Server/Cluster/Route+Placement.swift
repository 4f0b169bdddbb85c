import LiftboardStorage

extension Route {
  /// The page, `/healthz` and `/metrics` are served even while the database is away.
  var usesDatabase: Bool { pattern.hasPrefix("/api/") && pattern != "/api/openapi.json" }

  /// The lease of the one server that may answer, or nil if any may.
  func leaseName(_ parameters: [String], in store: Store) -> String? {
    if pattern.hasPrefix("/api/boards/{board}") {
      return store.keys(of: parameters[0]) == nil ? nil : parameters[0]
    }
    if pattern.hasPrefix("/api/feeds/") {
      return store.access { $0.feeds[CalendarRoutes.hash(of: parameters[0])]?.board }
    }
    // The terminals that wait to be signed in are kept in one server's memory.
    return pattern.hasPrefix("/api/logins") ? "$logins" : nil
  }
}
