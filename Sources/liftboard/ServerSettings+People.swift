import LiftboardAccounts
import LiftboardArguments
import LiftboardOutgoing
import LiftboardServer
import LiftboardSystem

/// The settings for single sign-on and mail.
extension ServerSettings {
  static let peopleOptions = [
    Option(setting: "oidc-issuer", "URL", help: "An OpenID Connect provider, for single sign-on."),
    Option(setting: "oidc-client-id", "ID", help: "This server's client there."),
    Option(setting: "oidc-client-secret", "SECRET", help: "Its secret. Prefer the variable."),
    Option(
      setting: "oidc-allowed-domain", "DOMAIN",
      help: "Let in verified addresses of this domain, or * for anyone. May be repeated."),
    Option(setting: "oidc-allowed-group", "GROUP", help: "Let in this group. May be repeated."),
    Option(setting: "oidc-admin-group", "GROUP", help: "Let in this group, as admins."),
    Option(setting: "oidc-groups-claim", "CLAIM", help: "Where the groups are. Default: groups."),
    Option(setting: "oidc-scopes", "SCOPES", help: "What to ask the provider for, between spaces."),
    Option(setting: "smtp-url", "URL", help: "Like smtp://USER:PASSWORD@HOST:587, or smtps://."),
    Option(setting: "mail-from", "ADDRESS", help: "Who mail is from."),
    Option(
      setting: "mail-delay", "SECONDS",
      help: "How long a notice stays unread before it is mailed. Default: 600."),
    .caFile,
  ]

  mutating func readPeopleSettings(_ arguments: Arguments) throws(Failure) {
    caFile = arguments["ca-file"]
    if let caFile, !FileSystem.isFile(caFile) {
      throw Failure(.wrongUsage, "--ca-file must be a file, and “\(caFile)” is none.")
    }
    signOn = try Self.signOn(arguments)
    guard let (url, sender) = try arguments.both("smtp-url", "mail-from") else { return }
    // The URL is not quoted, since it can hold a password.
    guard let client = SMTPClient(url: url, caFile: caFile) else {
      throw Failure(.wrongUsage, "--smtp-url must begin with smtp://, smtps:// or smtp+plain://.")
    }
    guard let from = Mailbox(parsing: sender) else {
      throw Failure(.wrongUsage, "--mail-from must be like boards@example.org, not “\(sender)”.")
    }
    mail = Mail(
      client: client, from: from,
      delaySeconds: try arguments.number("mail-delay", in: 0...86_400) ?? 600)
  }

  private static func signOn(_ arguments: Arguments) throws(Failure) -> OpenIDSettings? {
    func list(_ name: String) -> [String] {
      arguments.all(name).flatMap { $0.split(separator: ",") }.map { String($0.drop { $0 == " " }) }
    }
    guard let (issuer, client) = try arguments.both("oidc-issuer", "oidc-client-id") else {
      return nil
    }
    guard OpenIDProvider.isSecure(issuer) else {
      throw Failure(.wrongUsage, "--oidc-issuer must be an https:// address, not “\(issuer)”.")
    }
    var settings = OpenIDSettings(issuer: issuer, clientID: client)
    settings.clientSecret = arguments["oidc-client-secret"]
    settings.allowedDomains = list("oidc-allowed-domain").map { String($0.drop { $0 == "@" }) }
    settings.allowedGroups = list("oidc-allowed-group")
    settings.adminGroup = arguments["oidc-admin-group"]
    settings.groupsClaim = arguments["oidc-groups-claim"] ?? settings.groupsClaim
    settings.scopes = arguments["oidc-scopes"]
    return settings
  }
}

extension Arguments {
  /// Two options that are of no use without each other.
  func both(_ first: String, _ second: String) throws(Failure) -> (String, String)? {
    switch (self[first], self[second]) {
    case (let one?, let other?): return (one, other)
    case (nil, nil): return nil
    default: throw Failure(.wrongUsage, "--\(first) and --\(second) must be given together.")
    }
  }
}
