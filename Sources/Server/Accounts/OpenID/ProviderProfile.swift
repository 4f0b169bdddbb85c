import LiftboardCore
import LiftboardJSON
import LiftboardOutgoing
import LiftboardQuery
import LiftboardRecords

/// What the provider says of someone who has signed in there.
package struct ProviderProfile: Sendable {
  package let identity: Account.Identity
  package let idToken: String
  /// Nil unless the provider has verified it.
  let email: String?
  /// Nil if the provider said nothing of groups.
  let groups: [String]?
  private let name: String?
  private let username: String?

  package init(
    _ identity: Account.Identity, claims: JSONObject, groupsClaim: String, idToken: String
  ) {
    func text(_ claim: String) -> String? {
      claims[claim]?.string.flatMap { $0.isEmpty ? nil : $0 }
    }
    self.identity = identity
    self.idToken = idToken
    let isVerified = claims["email_verified"] == true || claims["email_verified"] == "true"
    email = isVerified ? text("email").flatMap { Mailbox(address: $0) }?.address : nil
    let path = groupsClaim.split(separator: ".").map(String.init)
    let nested: JSON? = path.reduce(.object(claims)) { $0?[$1] }
    let found = claims[groupsClaim] ?? nested
    groups = found.map { ($0.array ?? [$0]).compactMap(\.string) }
    username = (text("preferred_username") ?? text("email")).map { String($0.prefix { $0 != "@" }) }
    name = (text("name") ?? username).map {
      String($0.unicodeScalars.prefix(Limits.nameCharacters))
    }
  }

  /// The account that this person signs in to, as it is to be stored. It is the one that has this
  /// identity, or the one that was invited, or else a new one if the settings let them in.
  package func account(
    in directory: AccessDirectory, invited: Account?, settings: OpenIDSettings, at now: Int
  ) throws(SignOnError) -> Account {
    let known = directory.accounts.values.first { $0.identity == identity }
    if let known, let invited, known.id != invited.id {
      throw SignOnError("You already have the account @\(known.handle). Sign in without this link.")
    }
    let awaited = directory.accounts.values.first {
      $0.isPending && email != nil && $0.email?.lowercased() == email?.lowercased()
    }
    var account = known ?? invited ?? awaited ?? newAccount(in: directory, at: now)
    if invited != nil { account.isInvited = true }
    guard !account.isDisabled else { throw SignOnError("Your account has been disabled.") }
    guard account.isInvited || isAllowed(by: settings) else {
      let hint =
        settings.allowedDomains.isEmpty || email != nil
        ? "" : " The provider gave no verified address for you."
      throw SignOnError(
        "You are not among those who may use this server. Ask its admin for an invitation.\(hint)")
    }
    if known == nil || invited != nil { account.linkGeneration += 1 }
    account.identity = identity
    account.email = account.email ?? email
    // Some providers leave the claim out for someone with no groups, so absent means none.
    account.isInAdminGroup = settings.adminGroup.map { groups?.contains($0) == true } ?? false
    return account
  }

  private func isAllowed(by settings: OpenIDSettings) -> Bool {
    let domain = email?.split(separator: "@").last?.lowercased()
    return settings.allowedDomains.contains { $0 == "*" || $0.lowercased() == domain }
      || (groups ?? []).contains {
        settings.allowedGroups.contains($0) || $0 == settings.adminGroup
      }
  }

  private func newAccount(in directory: AccessDirectory, at now: Int) -> Account {
    let letters = (username ?? name ?? "").folded.unicodeScalars.filter(Account.isHandleCharacter)
    let stem = letters.count >= 2 ? String(letters.prefix(26)) : "user"
    let handles = (1...).lazy.map { $0 == 1 ? stem : "\(stem)\($0)" }
    let handle = handles.first { directory.account(withHandle: $0) == nil } ?? stem
    var account = Account(handle: handle, name: name ?? handle, among: directory, at: now)
    account.isInvited = false
    return account
  }
}
