import LiftboardArguments
import Testing

@Suite struct ArgumentsTests {
  private let command = Command(
    "add", operands: "TITLE...", summary: "",
    options: [
      Option("label", "LABEL", variable: "LABEL", help: ""),
      Option("top", variable: "TOP", help: ""),
    ],
    examples: []
  ) { _ in }

  private func parse(_ words: String..., environment: [String: String] = [:]) throws(Failure)
    -> Arguments
  {
    try Arguments(words, for: command) { environment[$0] }
  }

  @Test func optionsAndOperandsMixUntilTwoDashes() throws {
    let arguments = try parse("one", "--label=a=b", "-", "--label", "--top", "--", "--top")
    #expect(arguments.operands == ["one", "-", "--top"])
    #expect(arguments.all("label") == ["a=b", "--top"])
    #expect(!arguments.has("top"))
  }

  @Test func theLineWinsOverTheEnvironment() throws {
    #expect(try parse("--label", "a", environment: ["LABEL": "b"]).all("label") == ["a"])
    #expect(try parse(environment: ["LABEL": "b"])["label"] == "b")
    #expect(try !parse(environment: ["TOP": "false"]).has("top"))
  }

  @Test(arguments: [
    ("--lable", "`add` has no option --lable. Did you mean --label?"),
    ("--colour", "`add` has no option --colour. See --help."),
    ("--label", "--label needs a value: --label LABEL."), ("--top=1", "--top takes no value."),
  ])
  func aMistakeIsExplained(word: String, message: String) {
    #expect(throws: Failure(.wrongUsage, message)) { try parse(word) }
  }
}
