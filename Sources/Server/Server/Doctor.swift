import LiftboardAccounts
import LiftboardHTTP
import LiftboardJSON
import LiftboardOutgoing
import LiftboardRoom
import LiftboardStorage

/// Tries a server's settings from the outside, and names the cause of what does not work.
package struct Doctor {
  package struct Finding {
    package enum Level: String {
      case ok, note, problem
    }

    package let topic: String
    package let level: Level
    package let text: String
  }

  package private(set) var findings: [Finding] = []
  private let settings: ServerSettings
  private let http: HTTPClient
  private let adminKey: String?

  /// With `recipient`, it also sends a mail there.
  package init(examining settings: ServerSettings, mailing recipient: Mailbox?) async {
    self.settings = settings
    http = HTTPClient(caFile: settings.caFile)
    adminKey = settings.adminKey ?? DataFolder(settings.dataFolder).storedAdminKey
    if let warning = settings.adminKeyWarning { report("admin key", .problem, warning) }
    await examineProxy()
    await examineDatabase()
    await examineFiles()
    await examineSignOn()
    await examineMail(to: recipient)
  }

  private var baseURL: String { settings.baseURL ?? settings.address(port: settings.port) }

  private mutating func report(_ topic: String, _ level: Finding.Level, _ text: String) {
    findings.append(Finding(topic: topic, level: level, text: text))
  }

  private mutating func examineProxy() async {
    if settings.baseURL == nil, settings.signOn != nil || settings.mail != nil {
      report(
        "address", .note,
        "Sign-on and mail lead to \(baseURL). If people reach the server elsewhere, set --base-url."
      )
    }
    let reply: HTTPClient.Reply
    do {
      reply = try await http.request(
        "\(baseURL)/api/diagnostics", headers: ["Authorization": "Bearer \(adminKey ?? "")"])
    } catch {
      return report(
        "address", .problem, "\(baseURL) cannot be reached: \(error). Is the server running?")
    }
    let seen = try? JSONObject(decoding: reply.body)
    guard reply.status == 200, let seen, let sender = seen["sender"]?.string else {
      let cause =
        seen?["code"] == "wrongKey"
        ? "The admin key was refused. Give the server's --data or LIFTBOARD_ADMIN_KEY, and have a proxy pass on `Authorization`."
        : "A proxy must take its own path off each request, and pass the rest on."
      return report("address", .problem, "\(baseURL) answered \(reply.status). \(cause)")
    }
    report("address", .ok, "\(baseURL) reaches this server.")
    if seen["baseURL"]?.string != baseURL, settings.baseURL != nil {
      report("address", .problem, "The running server's --base-url is not \(baseURL).")
    }
    if seen["isForwarded"] == true, seen["isTrusted"] != true {
      report(
        "proxy", .problem,
        "Everyone shares the proxy's address and its limits. Set --trusted-proxy \(sender).")
    } else if seen["isTrusted"] == true, seen["isForwarded"] != true {
      report("proxy", .problem, "The proxy at \(sender) does not set X-Forwarded-For.")
    }
    await examineWebSocket()
  }

  private mutating func examineWebSocket() async {
    let headers: Headers = [
      "Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13",
      "Sec-WebSocket-Key": "ZG9jdG9yJ3Mgbm9uY2UgIQ==", "Origin": URLParts(baseURL)?.origin ?? "",
    ]
    let status: Int
    // After an upgrade no more HTTP comes, so success looks like a timeout with the status 101.
    do {
      status = try await http.request(
        "\(baseURL)/api/boards/doctor/socket", headers: headers, seconds: 2
      ).status
    } catch { status = error.status }
    switch status {
    case 101: report("WebSockets", .ok, "They get through.")
    case 403:
      report(
        "WebSockets", .problem,
        "The page's origin is refused. Set --base-url, or have the proxy pass on `Host`.")
    default:
      report(
        "WebSockets", .problem,
        "The answer was \(status). A proxy must pass on `Upgrade` and `Connection`.")
    }
  }

  private mutating func examineDatabase() async {
    guard let address = settings.database else { return }
    do {
      let found = try await PostgresReport(of: address)
      report(
        "database", .ok,
        "\(address) is PostgreSQL \(found.version), and \(found.isInUse ? "has the boards" : "is empty")."
      )
      if !found.waitsForDisk {
        report("database", .problem, "Its `fsync` is off, so a power cut can lose cards.")
      }
      if case let time = Int(found.readTime / .milliseconds(1)), time >= 10 {
        report(
          "database", .note, "A small read takes \(time) ms, and a change twice that at least.")
      }
    } catch {
      report("database", .problem, "\(address): \(error).")
    }
  }

  private mutating func examineFiles() async {
    guard let files = settings.files else { return }
    do {
      try await files.probe()
      report("files", .ok, "They can be written, read and deleted in \(files).")
    } catch {
      report("files", .problem, "\(files): \(error).")
    }
  }

  private mutating func examineSignOn() async {
    guard let signOn = settings.signOn else { return report("sign-on", .note, "It is not set up.") }
    let redirect = SignOnRoutes.redirectURL(under: baseURL)
    do {
      let keys = try await OpenIDProvider(signOn, http: http).probe(
        redirect: redirect, at: Moment.now.unixSeconds)
      report(
        "sign-on", .ok,
        "The provider answers, and has \(keys) usable signing \(keys == 1 ? "key" : "keys").")
    } catch {
      report("sign-on", .problem, error.description)
    }
    report("sign-on", .note, "The provider must allow the redirect address \(redirect).")
    if signOn.allowedDomains.isEmpty, signOn.allowedGroups.isEmpty {
      report(
        "sign-on", .note,
        "Only invited people get in. --oidc-allowed-domain or --oidc-allowed-group lets others in.")
    }
  }

  private mutating func examineMail(to recipient: Mailbox?) async {
    guard let mail = settings.mail else {
      return report("mail", recipient == nil ? .note : .problem, "It is not set up.")
    }
    do {
      try await mail.client.probe()
      guard let recipient else {
        return report("mail", .ok, "The mail server lets us in. --mail-to sends a test.")
      }
      let text = "This server can send mail."
      try await mail.client.send(
        MailMessage(
          from: mail.from, to: recipient, subject: "A test from Liftboard", text: text,
          html: "<p>\(text)</p>"))
      report("mail", .ok, "The mail server took a mail to \(recipient.address).")
    } catch {
      report("mail", .problem, "\(error).")
    }
  }
}
