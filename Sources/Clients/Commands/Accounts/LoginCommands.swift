import Glibc
import LiftboardArguments
import LiftboardClient
import LiftboardDisplay
import LiftboardJSON

extension Command {
  static let login = client(
    "login", "SERVER", summary: "Sign in through a browser, so that boards need no key.",
    examples: ["liftboard login https://boards.example.org"]
  ) { invocation in
    guard let server = try invocation.takeServer() else { throw invocation.wrongOperands }
    let (logins, options) = (invocation.store.logins, try invocation.options())
    let pending = try await PendingLogin(at: server, named: tokenName, options: options)
    Console.error.line("Open \(pending.url) and enter the code \(pending.code)".harmless)
    let (login, earlier) = (try await pending.approval(), logins[server])
    do { try logins.keep(login) } catch {
      try? await login.end(options: options)
      throw error
    }
    // Nothing has the earlier token any more.
    try? await earlier?.end(options: options)
    try invocation.output.print(
      json: login.summary, lines: ["Signed in to \(server) as @\(login.handle)."])
  }

  static let logout = client(
    "logout", "[SERVER]", summary: "End this terminal's login.",
    options: [Option("forget", help: "Only forget the token, for a server that is gone.")],
    examples: ["liftboard logout https://boards.example.org"]
  ) { invocation in
    let login = try invocation.takeLogin()
    if !invocation.arguments.has("forget") {
      do { try await login.end(options: invocation.options()) } catch let error as ClientError {
        // A token that is refused has been ended already.
        guard error.kind == .denied else {
          let advice = "You are still signed in. Try again, or add --forget."
          throw ClientError(error.kind, "\(error) \(advice)")
        }
      }
    }
    invocation.store.logins.remove(login)
    try invocation.output.print(json: login.summary, lines: [])
    invocation.output.confirm("Signed out of \(login.server).")
  }

  /// How the account's list of tokens shows this one.
  private static var tokenName: String {
    var host = [CChar](repeating: 0, count: 256)
    gethostname(&host, host.count - 1)
    let bytes = host.prefix { $0 != 0 }.prefix(24).map { UInt8(truncatingIfNeeded: $0) }
    return "Terminal on \(String(decoding: bytes, as: UTF8.self))"
  }
}

extension Login {
  fileprivate var summary: [UInt8] {
    JSONWriter.object {
      $0.member("server", server.description)
      $0.member("account", account)
      $0.member("handle", handle)
    }
  }
}
