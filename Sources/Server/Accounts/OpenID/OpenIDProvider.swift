import LiftboardCrypto
import LiftboardHTTP
import LiftboardJSON
import LiftboardOutgoing
import LiftboardRecords
import LiftboardSystem

/// A single sign-on provider, through OpenID Connect's code flow with PKCE. It is first contacted
/// when someone signs in, so one that is down does not keep the server from starting.
package final class OpenIDProvider: Sendable {
  private struct Metadata: Sendable {
    let document: JSONObject
    /// As the provider spells it, which may differ from the setting by a last slash.
    let issuer: String
    var keys: [SigningKey]
    let time: Int

    subscript(name: String) -> String { document[name]?.string ?? "" }

    func lists(_ value: String, in name: String) -> Bool? {
      document[name]?.array?.contains(.string(value))
    }
  }

  /// After this long the keys are fetched again, so that one that was withdrawn stops counting.
  private static let cacheSeconds = 600

  package let settings: OpenIDSettings
  private let http: HTTPClient
  private let cache = Locked<Metadata?>(nil)

  package init(_ settings: OpenIDSettings, http: HTTPClient) {
    self.settings = settings
    self.http = http
  }

  package func authorizationURL(for attempt: SignOnAttempt, redirect: String, at now: Int)
    async throws(SignOnError) -> String
  {
    let metadata = try await metadata(at: now)
    let extras = ["profile", "email"].filter { metadata.lists($0, in: "scopes_supported") ?? true }
    let hasGroups = settings.usesGroups && metadata.lists("groups", in: "scopes_supported") == true
    let scopes = (["openid"] + extras + (hasGroups ? ["groups"] : [])).joined(separator: " ")
    return metadata["authorization_endpoint"].addingQuery([
      "response_type": "code", "client_id": settings.clientID, "redirect_uri": redirect,
      "scope": settings.scopes ?? scopes, "state": attempt.state, "nonce": attempt.nonce,
      "code_challenge": Digest.sha256(Array(attempt.verifier.utf8)).base64URL,
      "code_challenge_method": "S256",
    ])
  }

  /// Trades the code for an ID token, checks that, and returns whom it is about.
  package func redeem(_ code: String, of attempt: SignOnAttempt, redirect: String, at now: Int)
    async throws(SignOnError) -> ProviderProfile
  {
    var metadata = try await metadata(at: now)
    let tokens = try await exchange(code, verifier: attempt.verifier, redirect: redirect, metadata)
    guard let text = tokens["id_token"]?.string else {
      let cause = tokens["error"]?.string.map { " It said: \($0.prefix(100))." } ?? ""
      throw SignOnError("The provider gave no ID token.\(cause)")
    }
    let token = try IDToken(text)
    if !token.isSigned(byOneOf: metadata.keys) {
      // The provider may have rotated its keys.
      metadata.keys = try await keys(at: metadata["jwks_uri"])
      cache.withLock { [metadata] in $0 = metadata }
      guard token.isSigned(byOneOf: metadata.keys) else {
        throw SignOnError("The ID token is not signed by any of the provider's keys.")
      }
    }
    let subject = try token.check(
      issuer: metadata.issuer, client: settings.clientID, nonce: attempt.nonce, at: now)

    var claims = try await userInfo(about: subject, tokens["access_token"]?.string, metadata)
    // An address is believed only by the word of the source that it came from.
    if claims["email"] != token.claims["email"], token.claims["email"] != nil {
      claims["email_verified"] = nil
    }
    for (name, value) in token.claims where name != "email_verified" || token.claims["email"] != nil
    {
      claims[name] = value
    }
    let identity = Account.Identity(issuer: settings.issuer.withoutLastSlash, subject: subject)
    return ProviderProfile(
      identity, claims: claims, groupsClaim: settings.groupsClaim, idToken: text)
  }

  /// Nil if the provider has no such page, or cannot be reached.
  package func signOutURL(idToken: String, returningTo url: String, at now: Int) async -> String? {
    guard let endpoint = try? await metadata(at: now)["end_session_endpoint"],
      Self.isSecure(endpoint)
    else { return nil }
    return endpoint.addingQuery([
      "id_token_hint": idToken, "client_id": settings.clientID, "post_logout_redirect_uri": url,
    ])
  }

  /// Tries what can be tried with nobody signing in, and returns how many usable keys there are.
  package func probe(redirect: String, at now: Int) async throws(SignOnError) -> Int {
    let metadata = try await metadata(at: now)
    // A made-up code fails in one way for a known client, and in another for an unknown one.
    let answer = try await exchange(
      Secret.key(), verifier: Secret.text(length: 48), redirect: redirect, metadata)
    guard !["invalid_client", "unauthorized_client"].contains(answer["error"]?.string) else {
      throw SignOnError("The provider does not accept --oidc-client-id and --oidc-client-secret.")
    }
    return metadata.keys.count
  }

  /// Codes, tokens and keys must not cross a network in the clear.
  package static func isSecure(_ url: String) -> Bool {
    URLParts(url).map { $0.scheme == "https" || ($0.scheme == "http" && $0.isLoopback) } ?? false
  }

  private func metadata(at now: Int) async throws(SignOnError) -> Metadata {
    if let known = cache.withLock({ $0 }), now - known.time < Self.cacheSeconds { return known }
    let expected = settings.issuer.withoutLastSlash
    let document = try await fetch("\(expected)/.well-known/openid-configuration")
    guard let issuer = document["issuer"]?.string, issuer.withoutLastSlash == expected else {
      let found = document["issuer"]?.string?.prefix(200) ?? "nothing"
      throw SignOnError("The provider calls itself \(found). Set --oidc-issuer to that.")
    }
    for name in ["authorization_endpoint", "token_endpoint", "jwks_uri"]
    where !Self.isSecure(document[name]?.string ?? "") {
      throw SignOnError("The provider's \(name) is missing, or is not HTTPS.")
    }
    let keys = try await keys(at: document["jwks_uri"]?.string ?? "")
    let metadata = Metadata(document: document, issuer: issuer, keys: keys, time: now)
    cache.withLock { $0 = metadata }
    return metadata
  }

  private func keys(at url: String) async throws(SignOnError) -> [SigningKey] {
    let keys = try await fetch(url)["keys"]?.array?.compactMap(SigningKey.init) ?? []
    guard !keys.isEmpty else { throw SignOnError("The provider has no key for RS256 or ES256.") }
    return keys
  }

  /// The answer is an error's too, which has its cause as `error`.
  private func exchange(_ code: String, verifier: String, redirect: String, _ metadata: Metadata)
    async throws(SignOnError) -> JSONObject
  {
    let (id, secret) = (settings.clientID, settings.clientSecret)
    let takesBasic = metadata.lists(
      "client_secret_basic", in: "token_endpoint_auth_methods_supported")
    var headers: Headers = ["Accept": "application/json"]
    var form = [
      ("grant_type", "authorization_code"), ("code", code), ("redirect_uri", redirect),
      ("code_verifier", verifier), ("client_id", id),
    ]
    if let secret, takesBasic ?? true {
      let pair = "\(id.percentEncoded):\(secret.percentEncoded)"
      headers["Authorization"] = "Basic \(Array(pair.utf8).base64)"
    } else if let secret {
      form.append(("client_secret", secret))
    }
    let reply = try await send(metadata["token_endpoint"], headers: headers, form: form)
    return (try? JSONObject(decoding: reply.body))
      ?? ["error": reply.status == 401 ? "invalid_client" : "status \(reply.status)"]
  }

  /// Many providers give the name, the address and the groups only here.
  private func userInfo(about subject: String, _ accessToken: String?, _ metadata: Metadata)
    async throws(SignOnError) -> JSONObject
  {
    guard let accessToken, Self.isSecure(metadata["userinfo_endpoint"]) else { return [:] }
    let reply = try await send(
      metadata["userinfo_endpoint"], headers: ["Authorization": "Bearer \(accessToken)"])
    // Going on without the groups would take someone's role away. But some providers always refuse.
    guard reply.status < 500, reply.status != 429 else {
      throw SignOnError("The provider's userinfo answered \(reply.status). Try again.")
    }
    guard reply.status == 200, let claims = try? JSONObject(decoding: reply.body) else {
      return [:]
    }
    guard claims["sub"] == .string(subject) else {
      throw SignOnError("The provider's userinfo is about someone else.")
    }
    return claims
  }

  private func fetch(_ url: String) async throws(SignOnError) -> JSONObject {
    let reply = try await send(url, headers: ["Accept": "application/json"])
    guard reply.status == 200, let object = try? JSONObject(decoding: reply.body) else {
      throw SignOnError(
        "The provider's \(url) answered \(reply.status), with no JSON that we need.")
    }
    return object
  }

  private func send(_ url: String, headers: Headers, form: [(String, String)]? = nil)
    async throws(SignOnError) -> HTTPClient.Reply
  {
    do { return try await http.request(url, headers: headers, form: form) } catch {
      throw SignOnError("The provider cannot be reached: \(error).")
    }
  }
}

extension String {
  fileprivate var withoutLastSlash: String { hasSuffix("/") ? String(dropLast()) : self }

  fileprivate func addingQuery(_ pairs: KeyValuePairs<String, String>) -> String {
    "\(self)\(contains("?") ? "&" : "?")\(HTTPClient.query(pairs.map { ($0.key, $0.value) }))"
  }
}
