import LiftboardStorage
import LiftboardSystem

/// What the routes and the hosts all use.
final class Services: Sendable {
  let settings: ServerSettings
  let store: Store
  let log: Log
  let accessControl: AccessControl
  let addressLimiter: AddressLimiter
  let memory: MemoryBudget

  init(settings: ServerSettings, store: Store, log: Log, adminKey: String) {
    self.settings = settings
    self.store = store
    self.log = log
    accessControl = AccessControl(store: store, adminKey: adminKey)
    addressLimiter = AddressLimiter(
      connectionLimit: settings.addressConnections, trustedProxies: settings.trustedProxies)
    memory = MemoryBudget(limit: settings.memoryBudget)
  }

  /// It waits for less time than clients do, so that they hear why. Nil if no room came.
  func reserveMemory(_ bytes: Int) async -> MemoryBudget.Reservation? {
    await memory.reserve(bytes, patience: .seconds(8))
  }
}
