import Glibc
import LiftboardJSON
import LiftboardSockets
import LiftboardSystem

/// The server under test, on loopback.
struct Target: Sendable {
  struct Board: JSONReadable {
    let id: String
    let key: String

    init(json: JSON) throws(JSONError) {
      let object = try JSONObject(json: json)
      (id, key) = (try object.required("id"), try object.required("key"))
    }
  }

  let address: SocketAddress
  let tls: TLSContext?
  let offersDeflate: Bool
  let boards: [Board]
  private let process: Int

  init(_ settings: JSONObject) throws {
    address = try SocketAddress.resolve(
      "127.0.0.1", port: UInt16(settings.required("port", as: Int.self)))[0]
    tls = try settings.optional("caFile", as: String.self).map(TLSContext.init(trusting:))
    offersDeflate = try settings.optional("deflate") ?? false
    boards = try settings.required("boards")
    process = try settings.required("pid")
  }

  /// Measures both processes while `work` runs.
  func meter(_ work: () async throws -> Void) async rethrows -> JSONObject {
    let (start, server, generator) = (ContinuousClock.now, processorTime, ThisProcess.processorTime)
    try await work()
    let elapsed = start.duration(to: .now)
    return [
      "seconds": .double(elapsed / .seconds(1)), "cpu": .double((processorTime - server) / elapsed),
      "generatorCpu": .double((ThisProcess.processorTime - generator) / elapsed),
      "residentBytes": .int(residentBytes),
    ]
  }

  private var processorTime: Duration {
    var (clock, time) = (clockid_t(), timespec())
    clock_getcpuclockid(pid_t(process), &clock)
    clock_gettime(clock, &time)
    return .seconds(time.tv_sec) + .nanoseconds(time.tv_nsec)
  }

  private var residentBytes: Int {
    let text = (try? File(reading: "/proc/\(process)/statm").read(upTo: 256)) ?? []
    let pages = String(decoding: text, as: UTF8.self).split(separator: " ").dropFirst().first
    return (pages.flatMap { Int($0) } ?? 0) * Int(getpagesize())
  }
}

extension EventLoop {
  /// Gives up after a minute.
  func wait(until isReady: @escaping @Sendable () -> Bool) async throws {
    for _ in 0..<6000 {
      if await run(isReady) { return }
      try await Task.sleep(for: .milliseconds(10))
    }
    throw SystemError("The server did not answer in time.")
  }
}
