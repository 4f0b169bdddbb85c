package struct OpenIDSettings: Sendable {
  package let issuer: String
  package let clientID: String
  /// Nil for a public client, which relies on PKCE alone.
  package var clientSecret: String?
  /// With no domain and no group, only invited people get in.
  package var allowedDomains: [String] = []
  package var allowedGroups: [String] = []
  package var adminGroup: String?
  /// A claim's name, or a path with dots, such as `realm_access.roles`.
  package var groupsClaim = "groups"
  /// Nil asks for `openid`, and for those of `profile`, `email` and `groups` that are of use.
  package var scopes: String?

  package init(issuer: String, clientID: String) {
    self.issuer = issuer
    self.clientID = clientID
  }

  var usesGroups: Bool { !allowedGroups.isEmpty || adminGroup != nil }
}
