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
  /// As it was at the start.
  package let adminKey: String

  private let services: Services
  private let shards: Shards
  private let router: Router
  private let http: HTTPServer
  private let periodicTasks: Task<Void, Never>
  /// A shutdown does not wait for it, since a mail server can be slow, and the queue is stored.
  private let mailer: Task<Void, Never>?

  /// Whatever can be checked without touching the data folder is checked first.
  package init(_ settings: ServerSettings, page: WebAssets, log: Log) async throws(StartError) {
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    ThisProcess.raiseDescriptorLimit()
    let tls = try Self.loadCertificate(of: settings)
    try await Self.prepareFiles(of: settings)
    let sockets = try Self.listen(on: settings.host, port: settings.port)
    address = settings.address(port: sockets[0].localAddress.port)

    let membership =
      settings.database == nil ? nil : settings.membership(listeningOn: sockets[0], log: log)
    do {
      let folder = DataFolder(settings.dataFolder)
      let store = try Store.open(
        folder, postgres: settings.database, joiningAs: membership, files: settings.files
      ) {
        board, error in
        log.error("could not finish background work", ["board": board, "cause": error])
      }
      adminKey = try settings.adminKey ?? folder.adminKey()
      services = Services(settings: settings, store: store, log: log, address: address)
    } catch {
      for socket in sockets { socket.close() }
      let place = settings.database?.description ?? "the data folder \(settings.dataFolder)"
      throw StartError(description: "Cannot use \(place): \(error).")
    }

    do {
      let loops = try (0..<ThisProcess.coreCount).map { _ in try EventLoop() }
      shards = await Shards(on: loops, services: services)
      let gateway = try services.store.cluster.map { [services] in
        try Gateway(cluster: $0, services: services, loops: loops)
      }
      router = Router(services: services, shards: shards, page: page, gateway: gateway)
      http = HTTPServer(
        on: loops,
        settings: .init(
          tls: tls, headerLimit: Limits.headerBytes, greetingTime: Limits.greetingTime),
        responder: router)
      for socket in sockets { try await http.serve(socket) }
    } catch {
      throw StartError(description: "Cannot start serving: \(error).")
    }
    periodicTasks = Task { [router] in await PeriodicTasks(router: router).run() }
    mailer = settings.mail.map { [services] mail in
      Task { await Mailer(services: services, settings: mail).run() }
    }
  }

  /// What links begin with.
  package var baseURL: String { services.baseURL }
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

  /// Finishes the commits that are under way, answers them, and closes every socket with 1001. Other
  /// servers then get its boards, and the requests that came meanwhile.
  package func stop() async {
    periodicTasks.cancel()
    mailer?.cancel()
    await http.stopAccepting()
    if let gateway = router.gateway {
      gateway.handover.begin()
      await wait(atMost: .milliseconds(500)) { gateway.handover.isReady }
    }
    await shards.each { $0.beginClosing() }
    await wait(atMost: .seconds(10)) { await !shards.each(\.isSettled).contains(false) }
    await shards.each { $0.finishClosing() }
    if let gateway = router.gateway {
      await gateway.cluster.leave()
      await wait(atMost: .seconds(5)) { router.isIdle && gateway.forwarder.isIdle }
      gateway.forwarder.cancelAll(.shuttingDown)
    }
    await wait(atMost: .seconds(1)) {
      await !shards.each(\.hasClosed).contains(false) && router.isIdle
        && router.gateway?.forwarder.figures.openSockets ?? 0 == 0
    }
    // The last responses are written by the loops' next turn.
    await shards.each { _ in }
    await periodicTasks.value
    await services.store.close()
    shards.stop()
  }

  private static func prepareFiles(of settings: ServerSettings) async throws(StartError) {
    guard let files = settings.files else { return }
    do {
      try await files.prepare(for: DataFolder(settings.dataFolder))
    } catch {
      throw StartError(description: "Cannot keep files in \(files): \(error).")
    }
  }
}
