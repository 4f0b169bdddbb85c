import LiftboardAccounts
import LiftboardCrypto
import LiftboardHTTP
import LiftboardJSON
import LiftboardOutgoing
import LiftboardRoom
import LiftboardTransport

/// Single sign-on: to the provider, and back.
enum SignOnRoutes {
  /// It is never taken from a request's `Host`, which anyone can set.
  static func redirectURL(under baseURL: String) -> String { "\(baseURL)/api/sign-on" }

  static func begin(_ call: Call) async throws -> Response {
    try call.requirePage()
    let (provider, fields) = (try provider(call), try await call.fields())
    let base = call.services.baseURL
    if let origin = call.request.head.headers["Origin"],
      URLParts(origin)?.origin != URLParts(base)?.origin
    {
      throw RouteError.conflict(
        "This server takes its address to be \(base), so the provider would send you there. "
          + "Open that address, or have the operator set --base-url.")
    }
    let next: String = try fields.optional("next") ?? ""
    guard next.utf8.count <= 500, next.utf8.allSatisfy({ (0x21..<0x7F).contains($0) }) else {
      throw RouteError.malformed("`next` must be an address under the server's own.")
    }
    let attempt = SignOnAttempt(
      next: next, invitation: try fields.optional("invitation"), secret: call.services.store.secret,
      at: call.now)
    let url: String
    do {
      url = try await call.router.signOns.run {
        try await provider.authorizationURL(
          for: attempt, redirect: redirectURL(under: base), at: call.now)
      }
    } catch let error as SignOnError {
      call.services.log.error("could not reach the sign-on provider", ["cause": error])
      throw RouteError(.unavailable, .notStored, error.description)
    }
    var response = Response { $0.member("url", url) }
    call.set(.signOn, to: attempt.cookie, seconds: SignOnAttempt.seconds, in: &response)
    return response
  }

  /// A failure goes to the home page too, which shows why.
  static func finish(_ call: Call) async throws -> Response {
    let provider = try provider(call)
    var response = Response(.seeOther, headers: ["Location": "\(call.services.baseURL)/"])
    call.set(.signOn, to: nil, seconds: 0, in: &response)
    do {
      let (attempt, profile) = try await redeem(with: provider, call)
      let links = call.services.accessControl.accountLinks
      let account = try await call.changeAccess { directory, changes in
        let invited = attempt.invitation.flatMap {
          links.account(invitedBy: $0, in: directory, at: call.now)
        }
        guard attempt.invitation == nil || invited != nil else {
          throw SignOnError(SessionRoutes.deadInvitation.body.message)
        }
        let account = try profile.account(
          in: directory, invited: invited, settings: provider.settings, at: call.now)
        changes = [.saveAccount(account)]
        return account
      }
      try await SessionRoutes.begin(for: account, idToken: profile.idToken, call, in: &response)
      response.head.headers["Location"] = "\(call.services.baseURL)/\(attempt.next)"
    } catch let error as SignOnError {
      call.services.log.error("refused a sign-on", ["cause": error, "address": call.client])
      call.set(.signOnProblem, to: error.description.percentEncoded, seconds: 60, in: &response)
    }
    return response
  }

  private static func redeem(with provider: OpenIDProvider, _ call: Call) async throws -> (
    SignOnAttempt, ProviderProfile
  ) {
    let (head, secret) = (call.request.head, call.services.store.secret)
    guard
      let attempt = call.cookie(.signOn).flatMap({
        SignOnAttempt(cookie: $0, secret: secret, at: call.now)
      }),
      Secret.equal(head.query("state") ?? "", attempt.state),
      call.services.signOnUses.attempt(attempt.state, at: .now)
    else {
      throw SignOnError("Signing in took too long, or was begun in another browser. Try again.")
    }
    guard let code = head.query("code") else {
      let cause = (head.query("error") ?? "").filter { $0.isLetter || $0 == "_" }.prefix(60)
      throw SignOnError("The provider did not sign you in. It said: \(cause).")
    }
    let redirect = redirectURL(under: call.services.baseURL)
    let profile = try await call.router.signOns.run {
      try await provider.redeem(code, of: attempt, redirect: redirect, at: call.now)
    }
    return (attempt, profile)
  }

  private static func provider(_ call: Call) throws(RouteError) -> OpenIDProvider {
    guard let provider = call.services.signOn else {
      throw .notFound("This server has no single sign-on.")
    }
    return provider
  }
}
