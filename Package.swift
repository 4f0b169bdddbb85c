// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "Liftboard",
  products: [
    .executable(name: "liftboard", targets: ["liftboard"]),
    .library(name: "LiftboardClient", targets: ["LiftboardClient"]),
  ],
  targets: [
    // The board and its rules. No I/O.
    module("Board/JSON"),
    module("Board/Core", uses: "JSON"),
    module("Board/Protocol", uses: "Core JSON"),
    module("Board/Wording", uses: "Core JSON"),
    module("Board/Query", uses: "Core JSON", libraries: ["CLinux"]),

    // The network and the operating system. Nothing here knows of boards.
    module("Network/System", libraries: ["CLinux"]),
    module("Network/Crypto", libraries: ["COpenSSL"]),
    module("Network/Compression", uses: "System", libraries: ["CZlib"]),
    module("Network/Sockets", uses: "System", libraries: ["CLinux", "COpenSSL"]),
    module("Network/CommonMark", libraries: ["CMarkdown"]),
    module("Network/HTTP"),
    module("Network/WebSocket", uses: "Compression Crypto HTTP"),
    module("Network/Transport", uses: "HTTP Sockets System WebSocket"),

    // The server, and the page that it carries.
    module("Server/Coordinator", uses: "Core JSON Wording"),
    module("Server/Records", uses: "Coordinator Core"),
    module("Server/Leases", uses: "System"),
    module("Server/Room", uses: "Coordinator Core Protocol Records"),
    module(
      "Server/Storage",
      uses: """
        Coordinator Core Crypto JSON Leases Outgoing Protocol Query Records System Wording
        """,
      libraries: ["CPostgres", "CSQLite"]),
    module(
      "Server/Host",
      uses: """
        Calendar Compression Coordinator Core JSON Protocol Records Room System WebSocket
        """),
    module("Server/Outgoing", uses: "Crypto HTTP Sockets System", libraries: ["CCurl"]),
    module(
      "Server/Accounts", uses: "Core Crypto HTTP JSON Outgoing Protocol Query Records System",
      libraries: ["CArgon2"]),
    module(
      "Server/Interchange", uses: "Core Crypto JSON Protocol Records",
      libraries: ["CExpat", "CUchardet", "CZip"]),
    module("Server/Calendar", uses: "Core JSON Protocol System", libraries: ["CICal"]),
    module("Server/Flow", uses: "Core JSON"),
    module("Server/Markdown", uses: "CommonMark", libraries: ["CMarkdown"]),
    module(
      "Server/Server",
      uses: """
        Accounts Calendar Compression Coordinator Core Crypto Flow HTTP Host Interchange JSON
        Leases Markdown Outgoing Protocol Records Room Sockets Storage System Transport
        WebSocket Wording
        """),
    .target(name: "LiftboardPage", path: "Sources/Server/Page", plugins: ["EmbedPage"]),
    .plugin(
      name: "EmbedPage", capability: .buildTool(), dependencies: ["PageEmbedder"],
      path: "Sources/Server/EmbedPage"),
    .executableTarget(name: "PageEmbedder", path: "Sources/Server/PageEmbedder"),

    // The client library, and what is built on it. Nothing here uses the server.
    module(
      "Clients/Client",
      uses: "Compression Core Crypto HTTP JSON Protocol Sockets System Transport WebSocket"),
    module("Clients/Display", uses: "Client Core JSON Protocol Query", libraries: ["CLinux"]),
    module(
      "Clients/Terminal",
      uses: "Client CommonMark Core Crypto Display HTTP JSON Protocol Query Sockets System Wording",
      libraries: ["CMarkdown"]
    ),
    module("Clients/Arguments"),
    module(
      "Clients/Commands",
      uses: """
        Arguments Client Core Crypto Display JSON Protocol Query System Wording
        """),
    module("Clients/Load", uses: "Client Core JSON Protocol Sockets System"),

    // The command, which wires them together.
    .executableTarget(
      name: "liftboard",
      dependencies: modules(
        """
        Accounts Arguments Client Commands Core Crypto Display Load Outgoing Page Protocol Room
        Server Sockets Storage System Terminal
        """
      )),

    // The system's C libraries.
    library("CLinux"),
    library("COpenSSL", pkgConfig: "openssl", apt: ["libssl-dev"]),
    library("CZlib", pkgConfig: "zlib", apt: ["zlib1g-dev"]),
    library("CSQLite", pkgConfig: "sqlite3", apt: ["libsqlite3-dev"]),
    library("CPostgres", pkgConfig: "libpq", apt: ["libpq-dev"]),
    library("CCurl", pkgConfig: "libcurl", apt: ["libcurl4-openssl-dev"]),
    library("CArgon2", pkgConfig: "libargon2", apt: ["libargon2-dev"]),
    library("CICal", apt: ["libical-dev"]),
    library("CExpat", pkgConfig: "expat", apt: ["libexpat1-dev"]),
    library("CUchardet", pkgConfig: "uchardet", apt: ["libuchardet-dev"]),
    library("CZip", pkgConfig: "libzip", apt: ["libzip-dev"]),
    library("CMarkdown", apt: ["libcmark-gfm-dev", "libcmark-gfm-extensions-dev"]),

    // Tests, and the programs that tests and benchmarks run.
    tests("Core", uses: "Coordinator Core JSON Protocol System Wording"),
    tests("Wire", uses: "Compression HTTP JSON WebSocket"),
    tests("Storage", uses: "Coordinator Core Records Room Storage System Wording"),
    tests(
      "Server",
      uses: """
        Calendar Compression Core Host JSON Markdown Outgoing Page Records Room Server Sockets
        Storage System Transport
        """
    ),
    tests("Interchange", uses: "Core Interchange JSON Protocol Records"),
    tests("Client", uses: "Client Core JSON Protocol Query Server System Terminal"),
    tests("Terminal", uses: "Core Display JSON Query Terminal"),
    tests("Commands", uses: "Arguments Commands Core JSON Query"),
    .testTarget(name: "SimulationTests", dependencies: ["Simulation"] + modules("Leases")),
    .executableTarget(
      name: "Simulation",
      dependencies: modules(
        """
        Client Compression Coordinator Core Host JSON Leases Protocol Records Room Storage
        System WebSocket
        """),
      path: "Tests/Simulation", exclude: ["plant-faults"]),
    .executableTarget(
      name: "EchoServer", dependencies: modules("HTTP Sockets System Transport WebSocket"),
      path: "Tests/EchoServer"),
    .executableTarget(
      name: "Crowd",
      dependencies: modules("Compression HTTP JSON Load Sockets System Transport WebSocket")
        + ["CSQLite"],
      path: "Tests/Benchmarks/Crowd"),
  ]
)

// It has no `main`, so it links only with the fuzzer, as `Tests/Fuzzing/run` builds it.
if Context.environment["LIFTBOARD_FUZZ"] != nil {
  package.targets.append(
    .executableTarget(
      name: "Fuzzing",
      dependencies: modules(
        """
        Coordinator Core HTTP Interchange JSON Markdown Protocol Records Room Storage Terminal
        WebSocket Wording
        """),
      path: "Tests/Fuzzing", exclude: ["continue", "run", "seeds.py"]))
}

/// `"Core JSON"` names the modules `LiftboardCore` and `LiftboardJSON`.
func modules(_ names: String) -> [Target.Dependency] {
  names.split(whereSeparator: \.isWhitespace).map { .target(name: "Liftboard\($0)") }
}

/// The folder `Sources/Board/Core` is the module `LiftboardCore`.
func module(_ folder: String, uses: String = "", libraries: [Target.Dependency] = []) -> Target {
  .target(
    name: "Liftboard\(folder.split(separator: "/")[1])", dependencies: modules(uses) + libraries,
    path: "Sources/\(folder)")
}

func library(_ name: String, pkgConfig: String? = nil, apt: [String] = []) -> Target {
  .systemLibrary(
    name: name, path: "Sources/Libraries/\(name)", pkgConfig: pkgConfig,
    providers: apt.isEmpty ? nil : [.apt(apt)])
}

func tests(_ subject: String, uses: String) -> Target {
  .testTarget(name: "Liftboard\(subject)Tests", dependencies: modules(uses))
}
