import LiftboardArguments
import LiftboardClient
import LiftboardJSON
import LiftboardQuery

extension Command {
  static let remember = Command(
    "remember", operands: "NAME [LINK]",
    summary: "Give a link a name, which keeps its key out of shell history.", options: [.json],
    examples: [
      "liftboard remember launch      # then paste the link",
      "liftboard remember home 'https://example.org/#ADMINKEY'",
    ]
  ) { arguments in
    let (urls, names) = (
      arguments.operands.filter(\.isURL), arguments.operands.filter { !$0.isURL }
    )
    guard names.count == 1, urls.count <= 1, let name = names.first, ConfigFolder.isValid(name)
    else {
      throw Failure(.wrongUsage, "Give one name, of letters, digits, - and _, and then a link.")
    }
    if urls.isEmpty, Console.error.isTerminal { Console.error.write(Array("Link: ".utf8)) }
    let url = (urls.first ?? readLine() ?? "").trimmed
    do throws(ClientError) {
      let (server, logins) = (try ServerAddress(url), LoginStore())
      // This throws the error that explains a missing key.
      if url.fragment == nil, logins[server] == nil { _ = try logins.link(url) }
    } catch {
      throw Failure(error)
    }
    try UserStore().remember(url, as: name)
    let output = Output(isJSON: arguments.has("json"))
    try output.print(json: JSONWriter.object { $0.member("name", name) }, lines: [])
    output.confirm("Remembered as \(name).")
  }

  static let forget = {
    var command = Command(
      "forget", operands: "NAME", summary: "Forget a remembered link. The board stays.",
      options: [.json], examples: ["liftboard forget launch"]
    ) { arguments in
      let store = UserStore()
      guard arguments.operands.count == 1, let name = arguments.operands.first,
        store.names.contains(name)
      else {
        throw Failure(.wrongUsage, "Give one of the names in `liftboard boards --remembered`.")
      }
      store.forget(name)
      try Output(isJSON: arguments.has("json"))
        .print(json: JSONWriter.object { $0.member("name", name) }, lines: [])
    }
    command.firstOperands = rememberedNames
    return command
  }()
}
