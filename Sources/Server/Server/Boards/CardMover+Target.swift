import LiftboardHTTP
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardTransport

/// The steps of a move that change its target board, which may be another server's.
///
/// That server is told only which step to take. It reads the rest from the stored intent.
extension CardMover {
  enum TargetStep: String {
    case copy
    /// Archives the copies of the cards that could not leave.
    case takeBack
  }

  /// It is no part of the API: the router takes it only with a ``PeerProof``.
  static let route = Route("POST", "/api/boards/{board}/moves/{source}/{id}/{step}", .anyone) {
    let (mover, parameters) = ($0.router.mover, $0.parameters)
    let transfer = try await $0.services.store.unfinishedTransfers()
      .first { [$0.target, $0.source, $0.id] == parameters.dropLast() }
    guard let transfer, let step = TargetStep(rawValue: parameters[3]) else {
      throw RouteError.unavailable
    }
    return try await mover.takeHere(step, of: transfer)?.response ?? Response { _ in }
  }

  /// Returns why the cards were not copied, if that is final.
  func take(_ step: TargetStep, of transfer: Transfer) async throws -> RouteError? {
    guard let gateway else { return try await takeHere(step, of: transfer) }
    let path = "/api/boards/\(transfer.target)/moves/\(transfer.source)/\(transfer.id)/\(step)"
    let request = Request(RequestHead("POST", path), from: .loopback)
    switch try await gateway.place(request, under: transfer.target, from: .loopback) {
    case .here(let claim):
      defer { withExtendedLifetime(claim) {} }
      return try await takeHere(step, of: transfer)
    case .answered(let response):
      let status = response.head.status
      guard status != .ok else { return nil }
      guard status.code < 500, let body = try? await ErrorMessage(decoding: response.bytes()) else {
        throw RouteError.unavailable
      }
      return RouteError(status, body.code, body.message)
    }
  }
}

extension Response {
  /// The whole of a short body.
  fileprivate func bytes() async throws -> [UInt8] {
    defer { withExtendedLifetime(resources) {} }
    guard case .stream(_, let read) = body else { return [] }
    var bytes: [UInt8] = []
    while case let chunk = try await read(bytes.count), !chunk.isEmpty { bytes += chunk }
    return bytes
  }
}
