import LiftboardStorage

/// What the routes and the rooms all use.
final class Services: Sendable {
  let settings: ServerSettings
  let store: Store
  let log: Log
  let keyring: Keyring
  let doorman: Doorman

  init(settings: ServerSettings, store: Store, log: Log, adminKey: String) {
    self.settings = settings
    self.store = store
    self.log = log
    self.keyring = Keyring(store: store, adminKey: adminKey)
    self.doorman = Doorman(
      connectionLimit: settings.addressConnections, trustedProxies: settings.trustedProxies)
  }
}
