import LiftboardAccounts
import LiftboardArguments
import LiftboardDisplay
import LiftboardOutgoing
import LiftboardRoom
import LiftboardServer
import LiftboardStorage

/// The commands for whoever runs the server. They work beside a running one.
extension Command {
  static let doctor = Command(
    "doctor", summary: "Try the settings for the proxy, database, files, sign-on and mail.",
    options: ServerSettings.options + [
      Option("mail-to", "ADDRESS", help: "Send a test mail there.")
    ],
    examples: ["liftboard doctor --base-url https://example.org/boards --mail-to you@example.org"]
  ) { arguments in
    let recipient = arguments["mail-to"].flatMap { Mailbox(address: $0) }
    guard recipient != nil || !arguments.has("mail-to") else {
      throw Failure(.wrongUsage, "--mail-to must be an address like ana@example.org.")
    }
    let findings = await Doctor(examining: try ServerSettings(arguments), mailing: recipient)
      .findings
    for finding in findings {
      let level =
        finding.level.rawValue + String(repeating: " ", count: 8 - finding.level.rawValue.count)
      Console.output.line("\(level) \(finding.topic): \(finding.text.harmless)")
    }
    let count = findings.count { $0.level == .problem }
    guard count == 0 else {
      throw Failure(.failed, "Found \(count.counting("problem")).")
    }
  }

  static let resetPassword = Command(
    "reset-password", operands: "HANDLE", summary: "Print a link for choosing a new password.",
    options: ServerSettings.options.filter {
      ["data", "database", "base-url", "host", "port", "tls-cert", "tls-key"].contains($0.name)
    },
    examples: ["liftboard reset-password ana --base-url https://boards.example.org"]
  ) { arguments in
    guard arguments.operands.count == 1 else {
      throw Failure(.wrongUsage, "Name one account's handle.")
    }
    let settings = try ServerSettings(arguments)
    let (folder, handle) = (
      DataFolder(settings.dataFolder), arguments.operands[0].drop { $0 == "@" }
    )
    let database = DatabaseLocation(folder, postgres: settings.database)
    let (directory, secret) = try await explaining("Cannot read \(database)") {
      try database.readAccess()
    }
    guard let account = directory.account(withHandle: handle.lowercased()), !account.isDisabled
    else {
      throw Failure(.failed, "There is no enabled account @\(String(handle).harmless).")
    }
    guard let adminKey = settings.adminKey ?? folder.storedAdminKey else {
      throw Failure(
        .failed, "Set LIFTBOARD_ADMIN_KEY as the server has it. The link is signed with it.")
    }
    let token = AccountLinks(secret: secret, adminKey: adminKey)
      .invitation(for: account, until: Moment.now.unixSeconds + AccountLinks.invitationSeconds)
    let base = settings.baseURL ?? settings.address(port: settings.port)
    Console.output.line(AccountLinks.url(ofInvitation: token, under: base))
  }

  static let replaceAdminKey = Command(
    "replace-admin-key", summary: "Make a new admin key, and print it. The old one ends at once.",
    options: [.dataFolder], examples: ["liftboard replace-admin-key --data /var/lib/liftboard"]
  ) { arguments in
    let folder = DataFolder(try arguments.dataFolder)
    guard Arguments.variable(named: "LIFTBOARD_ADMIN_KEY") ?? "" == "", folder.storedAdminKey != nil
    else {
      throw Failure(
        .failed,
        "The admin key is not kept in \(folder.path). Change LIFTBOARD_ADMIN_KEY and restart, or name the right folder with --data."
      )
    }
    Console.output.line(
      try await explaining("Cannot replace the key") { try folder.replaceAdminKey() })
  }
}
