import Glibc
import LiftboardCore
import LiftboardProtocol
import LiftboardSockets
import LiftboardStorage
import LiftboardSystem
import LiftboardTransport

/// Why a server could not start, in one line for a person.
package struct StartError: Error, CustomStringConvertible {
  package let description: String
}

/// A running Liftboard.
package final class Server: Sendable {
  /// Where it listens, such as `http://127.0.0.1:8080`.
  package let address: String

  private let services: Services
  private let shards: Shards
  private let router: Router
  private let http: HTTPServer
  private let periodicTasks: Task<Void, Never>

  /// Whatever can be checked without touching the data folder is checked first.
  package init(_ settings: ServerSettings, page: WebAssets, log: Log) async throws(StartError) {
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    ThisProcess.raiseDescriptorLimit()
    let tls = try Self.loadCertificate(of: settings)
    let sockets = try Self.listen(on: settings.host, port: settings.port)
    address = Self.address(of: sockets[0], named: settings.host, isSecure: tls != nil)

    do {
      let folder = DataFolder(settings.dataFolder)
      let store = try Store.open(folder) { board, error in
        log.error("could not finish background work", ["board": board, "cause": error])
      }
      let adminKey = try settings.adminKey ?? folder.adminKey()
      services = Services(settings: settings, store: store, log: log, adminKey: adminKey)
    } catch {
      for socket in sockets { socket.close() }
      throw StartError(description: "Cannot use the data folder \(settings.dataFolder): \(error).")
    }

    do {
      let loops = try (0..<ThisProcess.coreCount).map { _ in try EventLoop() }
      shards = await Shards(on: loops, services: services)
      router = Router(services: services, shards: shards, page: page)
      http = HTTPServer(
        on: loops,
        settings: .init(
          tls: tls, headerLimit: Limits.headerBytes, greetingTime: Limits.greetingTime),
        responder: router)
      for socket in sockets { try await http.serve(socket) }
    } catch {
      throw StartError(description: "Cannot start serving: \(error).")
    }
    periodicTasks = Task { [services, shards] in await Self.runPeriodicTasks(services, shards) }
  }

  /// What links begin with.
  package var baseURL: String { services.settings.baseURL ?? address }
  package var adminKey: String { services.accessControl.adminKey }
  package var store: Store { services.store }

  /// Reads the certificate's files again. If they are no good, the old one stays.
  package func reloadCertificate() async {
    do {
      guard let tls = try Self.loadCertificate(of: services.settings) else { return }
      await http.replaceCertificate(with: tls)
      services.log.info("reloaded the certificate")
    } catch {
      services.log.error("kept the old certificate", ["cause": error])
    }
  }

  /// Finishes the commits that are under way, answers them, and closes every socket with 1001.
  package func stop() async {
    periodicTasks.cancel()
    await http.stopAccepting()
    await shards.each { $0.beginClosing() }
    await wait(atMost: .seconds(10)) { await !shards.each(\.isSettled).contains(false) }
    await shards.each { $0.finishClosing() }
    await wait(atMost: .seconds(1)) {
      await !shards.each(\.hasClosed).contains(false) && router.isIdle
    }
    // The last responses are written by the loops' next turn.
    await shards.each { _ in }
    await periodicTasks.value
    await services.store.close()
    shards.stop()
  }

  private func wait(atMost limit: Duration, until isDone: () async -> Bool) async {
    let deadline = ContinuousClock.now + limit
    while await !isDone(), .now < deadline { try? await Task.sleep(for: .milliseconds(5)) }
  }

  private static func runPeriodicTasks(_ services: Services, _ shards: Shards) async {
    // Their leases must run although nobody has come back.
    for board in (try? await services.store.boards()) ?? [] where board.hasPlaceholders {
      try? await shards.withHost(of: board.id) { _ in }
    }
    for hour in 0... {
      if hour % 24 == 0 { services.store.forgetOldResults() }
      guard (try? await Task.sleep(for: .seconds(3600))) != nil else { return }
      await shards.each { for host in $0.hosts.values { host.renewFileTokens() } }
    }
  }
}
