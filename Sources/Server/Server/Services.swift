import LiftboardAccounts
import LiftboardCore
import LiftboardOutgoing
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
  /// What links begin with.
  let baseURL: String
  let signOn: OpenIDProvider?
  let webhookClient: WebhookClient
  /// By board.
  let webhookTests = AttemptLimiter<String>(burst: 10, interval: .seconds(3))
  /// By account.
  let passwordLimiter = AttemptLimiter<String>(
    burst: Limits.wrongPasswords, interval: Limits.wrongPasswordInterval)
  let resetLimiter = AttemptLimiter<String>(burst: 3, interval: .seconds(1200))
  /// Lets each trip to the provider come back once.
  let signOnUses = AttemptLimiter<String>(burst: 1, interval: .seconds(SignOnAttempt.seconds))

  init(settings: ServerSettings, store: Store, log: Log, address: String) {
    self.settings = settings
    self.store = store
    self.log = log
    baseURL = settings.baseURL ?? address
    signOn = settings.signOn.map { OpenIDProvider($0, http: HTTPClient(caFile: settings.caFile)) }
    webhookClient = WebhookClient(policy: settings.outgoing, caFile: settings.caFile)
    accessControl = AccessControl(store: store, givenAdminKey: settings.adminKey)
    addressLimiter = AddressLimiter(
      connectionLimit: settings.addressConnections, trustedProxies: settings.trustedProxies)
    memory = MemoryBudget(limit: settings.memoryBudget)
  }

  /// It waits for less time than clients do, so that they hear why. Nil if no room came.
  func reserveMemory(_ bytes: Int) async -> MemoryBudget.Reservation? {
    await memory.reserve(bytes, patience: .seconds(8))
  }
}
