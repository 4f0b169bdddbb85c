// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "Liftboard",
  products: [
    .executable(name: "liftboard", targets: ["liftboard"]),
    .library(name: "LiftboardClient", targets: ["LiftboardClient"]),
  ],
  targets: [
    // The command
    .executableTarget(
      name: "liftboard",
      dependencies: [
        "LiftboardArguments",
        "LiftboardCommands",
        "LiftboardCrypto",
        "LiftboardLoad",
        "LiftboardPage",
        "LiftboardServer",
      ]),
    .target(name: "LiftboardArguments"),

    // The server, and the page that it carries
    .target(
      name: "LiftboardServer",
      dependencies: [
        "LiftboardRoom", "LiftboardStorage", "LiftboardNetwork", "LiftboardMarkdown",
        "LiftboardInterchange",
      ]),
    .target(name: "LiftboardMarkdown", dependencies: ["CMarkdown"]),
    .target(name: "LiftboardPage", plugins: ["EmbedPage"]),
    .plugin(
      name: "EmbedPage", capability: .buildTool(), dependencies: ["PageEmbedder"],
      path: "Sources/EmbedPage"),
    .executableTarget(name: "PageEmbedder"),

    // The clients
    .target(name: "LiftboardClient", dependencies: ["LiftboardProtocol", "LiftboardNetwork"]),
    .target(name: "LiftboardTerminal", dependencies: ["LiftboardClient", "CLinux"]),
    .target(name: "LiftboardCommands", dependencies: ["LiftboardArguments", "LiftboardTerminal"]),

    // Simulated users
    .target(name: "LiftboardLoad", dependencies: ["LiftboardClient"]),

    // The board and its rules
    .target(name: "LiftboardJSON"),
    .target(name: "LiftboardCore", dependencies: ["LiftboardJSON"]),
    .target(name: "LiftboardProtocol", dependencies: ["LiftboardCore"]),
    .target(name: "LiftboardInterchange", dependencies: ["LiftboardProtocol", "LiftboardCrypto"]),
    .target(name: "LiftboardRoom", dependencies: ["LiftboardProtocol"]),
    .target(
      name: "LiftboardStorage",
      dependencies: ["LiftboardProtocol", "LiftboardCrypto", "LiftboardSystem", "CSQLite"]),

    // The network
    .target(name: "LiftboardSystem", dependencies: ["CLinux"]),
    .target(name: "LiftboardCrypto", dependencies: ["COpenSSL"]),
    .target(name: "LiftboardCompression", dependencies: ["CZlib"]),
    .target(name: "LiftboardSockets", dependencies: ["LiftboardSystem", "CLinux", "COpenSSL"]),
    .target(name: "LiftboardHTTP"),
    .target(
      name: "LiftboardWebSocket",
      dependencies: ["LiftboardHTTP", "LiftboardCompression", "LiftboardCrypto"]),
    .target(name: "LiftboardNetwork", dependencies: ["LiftboardSockets", "LiftboardWebSocket"]),

    // The system's libraries
    .systemLibrary(name: "CLinux"),
    .systemLibrary(name: "COpenSSL", pkgConfig: "openssl", providers: [.apt(["libssl-dev"])]),
    .systemLibrary(name: "CZlib", pkgConfig: "zlib", providers: [.apt(["zlib1g-dev"])]),
    .systemLibrary(name: "CSQLite", pkgConfig: "sqlite3", providers: [.apt(["libsqlite3-dev"])]),
    .systemLibrary(
      name: "CMarkdown", providers: [.apt(["libcmark-gfm-dev", "libcmark-gfm-extensions-dev"])]),

    // Tests
    .testTarget(name: "LiftboardCoreTests", dependencies: ["LiftboardProtocol"]),
    .testTarget(name: "LiftboardWireTests", dependencies: ["LiftboardJSON", "LiftboardWebSocket"]),
    .testTarget(
      name: "LiftboardStorageTests", dependencies: ["LiftboardStorage", "LiftboardRoom"]),
    .testTarget(name: "LiftboardServerTests", dependencies: ["LiftboardServer", "LiftboardPage"]),
    .testTarget(name: "LiftboardInterchangeTests", dependencies: ["LiftboardInterchange"]),
    .testTarget(
      name: "LiftboardClientTests", dependencies: ["LiftboardClient", "LiftboardServer"]),
    .testTarget(name: "LiftboardTerminalTests", dependencies: ["LiftboardTerminal"]),
    .testTarget(name: "LiftboardCommandsTests", dependencies: ["LiftboardCommands"]),
    .testTarget(name: "SimulationTests", dependencies: ["Simulation"]),
    .executableTarget(
      name: "Simulation", dependencies: ["LiftboardRoom", "LiftboardClient"],
      path: "Tests/Simulation"),
    .executableTarget(
      name: "EchoServer", dependencies: ["LiftboardNetwork"], path: "Tests/EchoServer"),
    .executableTarget(
      name: "Crowd", dependencies: ["LiftboardLoad", "CSQLite"], path: "Tests/Benchmarks/Crowd"),
  ]
)

// It has no `main`, so it links only with the fuzzer, as `Tests/Fuzzing/run` builds it.
if Context.environment["LIFTBOARD_FUZZ"] != nil {
  package.targets.append(
    .executableTarget(
      name: "Fuzzing",
      dependencies: [
        "LiftboardRoom", "LiftboardInterchange", "LiftboardMarkdown", "LiftboardTerminal",
      ],
      path: "Tests/Fuzzing", exclude: ["run", "seeds.py"]))
}
