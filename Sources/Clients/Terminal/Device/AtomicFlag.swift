import Synchronization

/// A Boolean that a signal handler may read and write, since it takes no lock.
final class AtomicFlag: Sendable {
  private let storage = Atomic(false)

  var isSet: Bool {
    get { storage.load(ordering: .acquiring) }
    set { storage.store(newValue, ordering: .releasing) }
  }
}
