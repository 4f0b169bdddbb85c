import LiftboardArguments
import LiftboardClient
import LiftboardCrypto
import LiftboardJSON

/// This user's logins, one for each server. A server is its scheme, host, port and path together.
struct LoginStore {
  private let folder = ConfigFolder("logins", under: "XDG_CONFIG_HOME", orInHome: ".config")

  var all: [Login] { folder.names.compactMap(login) }

  subscript(server: ServerAddress) -> Login? {
    login(named: Self.name(for: server)).flatMap { $0.server == server ? $0 : nil }
  }

  /// The login that opens this link. Nil for a link with a key of its own.
  func login(of link: BoardLink) -> Login? { link.isForAccount ? self[link.server] : nil }

  /// A link as it stands if it has a key, and otherwise with the token for its server.
  func link(_ url: String) throws(ClientError) -> BoardLink {
    guard url.fragment == nil else { return try BoardLink(url) }
    let (server, boardID) = try BoardLink.address(in: url)
    guard let login = self[server] else {
      let advice = "With an account, sign in first: liftboard login \(server)"
      throw ClientError(.invalid, "\(ClientError.missingKey) \(advice)")
    }
    return login.link(to: boardID)
  }

  func keep(_ login: Login) throws(Failure) {
    try folder.put(login.encoded(), as: Self.name(for: login.server))
  }

  func remove(_ login: Login) { folder.remove(Self.name(for: login.server)) }

  private func login(named name: String) -> Login? {
    folder[name].flatMap { try? Login(decoding: $0) }
  }

  private static func name(for server: ServerAddress) -> String {
    String(Digest.sha256(Array(server.description.utf8)).alphanumeric.prefix(32))
  }
}
