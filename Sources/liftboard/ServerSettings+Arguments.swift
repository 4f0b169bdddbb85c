import LiftboardArguments
import LiftboardOutgoing
import LiftboardServer
import LiftboardSockets

extension Option {
  /// An option of the server, which is also a variable: `--base-url` is `LIFTBOARD_BASE_URL`.
  init(setting name: String, _ valueName: String, help: String) {
    let variable = "LIFTBOARD_" + name.uppercased().map { $0 == "-" ? "_" : $0 }
    self.init(name, valueName, variable: variable, help: help)
  }

  static let dataFolder = Option(
    setting: "data", "DIR", help: "Where boards are kept. Default: ~/.local/share/liftboard.")
}

extension Arguments {
  /// `--data`, or else the place that the XDG Base Directory Specification gives.
  var dataFolder: String {
    get throws(Failure) {
      if let folder = self["data"] { return folder }
      if let base = Self.variable(named: "XDG_DATA_HOME"), base.hasPrefix("/") {
        return "\(base)/liftboard"
      }
      guard let home = Self.variable(named: "HOME"), !home.isEmpty else {
        throw Failure(.wrongUsage, "HOME is not set, so name a data folder with --data.")
      }
      return "\(home)/.local/share/liftboard"
    }
  }

  fileprivate func ranges(_ name: String) throws(Failure) -> [IPRange] {
    try all(name).flatMap { $0.split { ", ".contains($0) } }.map { text throws(Failure) in
      guard let range = IPRange(text) else {
        throw Failure(.wrongUsage, "--\(name) must be like 10.0.0.5 or 10.0.0.0/8, not “\(text)”.")
      }
      return range
    }
  }
}

extension ServerSettings {
  static let options =
    [
      Option(setting: "host", "HOST", help: "Where to listen. Default: 127.0.0.1. For all, ::."),
      Option(setting: "port", "N", help: "Default: 8080. For any that is free, 0."),
      .dataFolder, .database, .files,
      Option(setting: "base-url", "URL", help: "Where people reach it, if a proxy is in front."),
      Option(
        setting: "advertise", "URL",
        help: "Where the --database's other servers reach it. Default: where it listens."),
      Option(setting: "tls-cert", "FILE", help: "A PEM certificate chain. SIGHUP reloads it."),
      Option(setting: "tls-key", "FILE", help: "The certificate's PEM key."),
      Option(setting: "tick-ms", "N", help: "Pin the time between a busy board's broadcasts."),
      Option(
        setting: "placeholder-timeout", "SECONDS",
        help: "How long an abandoned upload holds its place. Default: 30."),
      Option(setting: "file-limit", "MB", help: "The largest file. Default: 100."),
      Option(setting: "board-quota", "MB", help: "All of one board's files. Default: 5120."),
      Option(
        setting: "memory-budget", "MB",
        help: "For snapshots, imports, exports and send queues together. Default: 512."),
      Option(
        setting: "address-connections", "N", help: "Connections from one address. Default: 512."),
      Option(
        setting: "trusted-proxy", "ADDRESS",
        help: "Believe X-Forwarded-For from this address or range. May be repeated."),
      Option(
        setting: "allow-outgoing", "RANGE",
        help: "Let webhooks reach this private address or range. May be repeated."),
    ] + peopleOptions

  init(_ arguments: Arguments) throws(Failure) {
    self.init(dataFolder: try arguments.dataFolder)
    database = try arguments.database
    host = arguments["host"].map { $0.filter { !"[]".contains($0) } } ?? host
    port = try arguments.number("port", in: 0...65535) ?? port
    adminKey = try Self.adminKey(Arguments.variable(named: "LIFTBOARD_ADMIN_KEY") ?? "")
    baseURL = try arguments["base-url"].map(Self.baseURL)
    advertisedURL = arguments["advertise"]
    if let url = advertisedURL, PeerAddress(url) == nil {
      throw Failure(.wrongUsage, "--advertise must be like http://10.0.0.5:8080, not “\(url)”.")
    }
    hosting.tick = try arguments.number("tick-ms", in: 0...10_000).map { .milliseconds($0 as Int) }
    if let seconds = try arguments.number("placeholder-timeout", in: 0.01...604_800.0) {
      hosting.room.placeholderTimeout = .seconds(seconds)
    }
    hosting.room.fileLimit =
      try arguments.number("file-limit", in: 0...1 << 20).map { $0 << 20 } ?? hosting.room.fileLimit
    memoryBudget =
      try arguments.number("memory-budget", in: 1...1 << 30).map { $0 << 20 } ?? memoryBudget
    boardQuota = try arguments.number("board-quota", in: 0...1 << 30).map { $0 << 20 } ?? boardQuota
    addressConnections =
      try arguments.number("address-connections", in: 1...1_000_000) ?? addressConnections

    trustedProxies = try arguments.ranges("trusted-proxy")
    outgoing = AddressPolicy(allowing: try arguments.ranges("allow-outgoing"))
    certificate = try arguments.both("tls-cert", "tls-key").map(Certificate.init)
    try readPeopleSettings(arguments)
    files = try arguments.files
    if case .s3 = files, hosting.room.fileLimit > S3Bucket.largestObject {
      throw Failure(
        .wrongUsage, "With S3, --file-limit can be \(S3Bucket.largestObject >> 20) at most.")
    }
  }

  private static func adminKey(_ text: String) throws(Failure) -> String? {
    guard text.utf8.allSatisfy({ (0x21..<0x7F).contains($0) }) else {
      throw Failure(.wrongUsage, "LIFTBOARD_ADMIN_KEY must be ASCII, with no spaces.")
    }
    return text.isEmpty ? nil : text
  }

  private static func baseURL(_ text: String) throws(Failure) -> String {
    let parts = text.split(separator: "/")
    guard parts.count >= 2, ["http:", "https:"].contains(parts[0]),
      !text.contains(where: "?# ".contains)
    else {
      throw Failure(.wrongUsage, "--base-url must be like https://example.org, not “\(text)”.")
    }
    return "\(parts[0])//\(parts.dropFirst().joined(separator: "/"))"
  }
}
