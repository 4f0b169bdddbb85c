import LiftboardCompression
import LiftboardCoordinator
import LiftboardCore
import LiftboardFlow
import LiftboardHTTP
import LiftboardJSON
import LiftboardProtocol
import LiftboardRecords
import LiftboardStorage
import LiftboardSystem
import LiftboardTransport

/// A board as it was, and the charts that follow from its log.
enum PastRoutes {
  private static let mostDays = 366
  private static let largestOffsetMinutes = 14 * 60

  static func extent(_ call: Call) async throws -> Response {
    let past = try await call.past()
    return Response {
      $0.member("first", past.firstSeq)
      $0.member("from", CalendarDay.timestamp(unixSeconds: past.firstTime))
      $0.member("because", past.beginning.rawValue)
      $0.member("seq", past.seq)
      $0.member("now", CalendarDay.timestamp(unixSeconds: max(call.now, past.firstTime)))
      $0.member("viewers", past.isOpenToViewers)
    }
  }

  static func share(_ call: Call) async throws -> Response {
    let isOpen: Bool = try await call.fields().required("viewers")
    try await call.services.store.setPast(
      of: call.board, openToViewers: isOpen,
      recording: call.auditEntry(isOpen ? .pastOpened : .pastClosed))
    return try await extent(call)
  }

  static func erase(_ call: Call) async throws -> Response {
    guard let time = try call.instant("before") else {
      throw RouteError.malformed("`before` must say up to when, like 2027-03-01T00:00:00Z.")
    }
    let entry = call.auditEntry(
      .pastErased, subject: CalendarDay.timestamp(unixSeconds: min(time, call.now)))
    let seq = try await call.services.store.erasePast(
      of: call.board, before: time, recording: entry)
    try await call.shards.withHost(of: call.board) { $0.update { $0.forgetEvents(through: seq) } }
    return try await extent(call)
  }

  /// The snapshot at a `seq` or a time.
  static func snapshot(at moment: String, _ call: Call) async throws -> Response {
    let seq = try await seq(at: moment, within: call.readablePast(), call)
    return try await call.router.rebuilds.run {
      let size = try await call.shards.withHost(of: call.board) { host in
        host.room.committed.board.textBytes + host.room.committed.board.ids.count * 512
      }
      // A checkpoint, the events after it, the tree, and its JSON.
      let reservation = try await call.reserveMemory(size * 4)
      guard let (tree, time) = try await call.services.store.tree(of: call.board, at: seq) else {
        throw RouteError.erasedPast
      }
      // The present is read second, so it knows of all that was deleted before the tree was read.
      let present = try await call.shards.withHost(of: call.board) { $0.room.committed }
      let isCompressed = call.request.head.acceptsGzip
      let bytes = await offload {
        let bytes = JSONWriter.object {
          Snapshot(id: call.board, board: present.showing(past: tree)).writeMembers(to: &$0)
          $0.member("features", Welcome.features)
        }
        return isCompressed ? Deflater.gzip(bytes, quickly: true) : bytes
      }
      reservation.resize(to: bytes.count)
      var response = Response(encodedJSON: bytes)
      response.head.headers["Liftboard-At"] = CalendarDay.timestamp(unixSeconds: time)
      response.head.headers["Vary"] = "Accept-Encoding"
      if isCompressed { response.head.headers["Content-Encoding"] = "gzip" }
      response.resources = [reservation]
      return response
    }
  }

  static func flow(_ call: Call) async throws -> Response {
    let (days, offset) = (try call.number("days") ?? 30, try call.number("offset") ?? 0)
    guard (1...mostDays).contains(days) else {
      throw RouteError.malformed("`days` must be 1 to \(mostDays).")
    }
    guard offset.magnitude <= largestOffsetMinutes else {
      throw RouteError.malformed("`offset` must be how many minutes a time zone is ahead of UTC.")
    }
    let past = try await call.readablePast()
    let report = try await call.router.charts.run {
      let log = try await call.router.flowLogs.log(of: call.board, within: past)
      let board = try await call.shards.withHost(of: call.board) { $0.room.committed.board }
      let list = { call.text($0).map(ItemID.init(rawValue:)) }
      guard let workflow = Workflow(of: board, start: list("start"), done: list("done")) else {
        throw RouteError.malformed("`start` and `done` must be lists on the board.")
      }
      guard workflow.lists.count <= Workflow.mostLists else {
        throw RouteError.conflict("Charts are for boards of up to \(Workflow.mostLists) lists.")
      }
      return await offload {
        FlowReport(log, on: board, workflow, dayCount: days, offset: offset * 60, now: call.now)
      }
    }
    return try call.budgetedResponse(members: report.writeMembers)
  }

  private static func seq(at moment: String, within past: PastExtent, _ call: Call) async throws
    -> Int
  {
    if let seq = Int(moment), seq >= 0 {
      guard seq <= past.seq else {
        throw RouteError.malformed("`at` lies in the future. The board has \(past.seq) events.")
      }
      if seq >= past.firstSeq { return seq }
    } else if let time = Int(instant: moment) {
      if let seq = try await call.services.store.seq(of: call.board, at: time) { return seq }
    } else {
      throw RouteError.malformed("`at` must be a `seq`, or an instant like 2027-03-01T09:30:00Z.")
    }
    let time = CalendarDay.timestamp(unixSeconds: past.firstTime)
    throw RouteError(
      .gone, .notFound, "This board's history begins at event \(past.firstSeq), on \(time).")
  }
}

extension RouteError {
  static let erasedPast = RouteError(.gone, .notFound, "An owner has erased that part of the past.")
}

extension Call {
  func past() async throws -> PastExtent {
    guard let past = try await services.store.past(of: board) else { throw RouteError.wrongKey }
    return past
  }

  /// The past has text that has been edited out.
  fileprivate func readablePast() async throws -> PastExtent {
    let past = try await past()
    guard try grant.role.canEdit || past.isOpenToViewers else {
      throw RouteError.notAllowed("The past is for editors, unless an owner opens it to viewers.")
    }
    return past
  }
}
