import LiftboardTransport

/// The routes that are about no board.
enum ServerRoutes {
  static func asset(_ call: Call) throws -> Response {
    // These are the settings of the page's tools.
    guard call.parameters.last?.hasSuffix(".json") == false else { throw RouteError.noSuchRoute }
    return try call.router.page.response(
      for: Array(call.parameters.dropFirst()), version: call.parameters[0], to: call.request.head)
  }

  /// It passes through every loop, so one that is stuck shows. A full disk still serves readers.
  static func health(_ call: Call) async throws -> Response {
    guard await !call.shards.each(\.isClosing).contains(true) else { throw RouteError.unavailable }
    guard call.router.gateway?.isServing != false else { throw RouteError.cutOff }
    return Response {
      $0.member("status", "ok")
      if call.services.store.disk?.isLow == true { $0.member("disk", "low") }
    }
  }

  /// How this request looked to the server, from which `liftboard doctor` judges a proxy.
  static func diagnostics(_ call: Call) -> Response {
    Response {
      $0.member("baseURL", call.services.baseURL)
      $0.member("sender", call.request.sender.description)
      $0.member("isTrusted", call.services.addressLimiter.isProxy(call.request.sender))
      $0.member("isForwarded", call.request.head.headers["X-Forwarded-For"] != nil)
    }
  }

  static func metrics(_ call: Call) async -> Response {
    let text = await Metrics.text(of: call.router)
    return Response(
      .ok, headers: ["Content-Type": "text/plain; version=0.0.4"], bytes: Array(text.utf8))
  }
}
