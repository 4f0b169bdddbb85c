import LiftboardCrypto
import LiftboardSystem

/// Terminals that wait to be signed in through a browser, after RFC 8628. They are kept in memory,
/// since each lives for ten minutes.
package final class DeviceLogins: Sendable {
  package struct Login: Sendable {
    /// What the person types, such as `BCDF-GHJK`.
    package let code: String
    /// What the terminal shows to collect its token.
    package let secret = Secret.key()
    package let name: String
    package let address: String
    package let expiry: Int
    package fileprivate(set) var account: String?
  }

  package static let seconds = 600
  private static let most = (inAll: 10_000, forOneAddress: 20)
  /// No vowels, so no words, and nothing that looks like a digit.
  private static let letters = Array("BCDFGHJKLMNPQRSTVWXZ")

  private let logins = Locked<[String: Login]>([:])

  package init() {}

  /// Nil if too many are waiting.
  package func begin(named name: String, from address: String, at now: Int) -> Login? {
    let halves = (0..<2).map { _ in String((0..<4).compactMap { _ in Self.letters.randomElement() })
    }
    let login = Login(
      code: halves.joined(separator: "-"), name: name, address: address, expiry: now + Self.seconds)
    return logins.withLock { logins in
      logins = logins.filter { now < $0.value.expiry }
      guard logins.count < Self.most.inAll, logins[Self.key(login.code)] == nil,
        logins.values.count(where: { $0.address == address }) < Self.most.forOneAddress
      else { return nil }
      logins[Self.key(login.code)] = login
      return login
    }
  }

  package func login(withCode code: String, at now: Int) -> Login? {
    logins.withLock { $0[Self.key(code)] }.flatMap { now < $0.expiry ? $0 : nil }
  }

  /// Only the first approval counts.
  package func approve(_ code: String, for account: String) -> Bool {
    logins.withLock { logins in
      guard let login = logins[Self.key(code)], login.account == nil else { return false }
      logins[Self.key(code)]?.account = account
      return true
    }
  }

  /// Returns whether it was still there.
  package func finish(_ code: String) -> Bool {
    logins.withLock { $0.removeValue(forKey: Self.key(code)) != nil }
  }

  private static func key(_ code: String) -> String { code.uppercased().filter(\.isLetter) }
}
