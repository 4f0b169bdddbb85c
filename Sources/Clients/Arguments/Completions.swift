/// Writes the scripts that let a shell complete a program's commands and options.
struct Completions {
  private static let shells = ["bash", "zsh", "fish"]

  private let program: String
  private let commands: [Command]

  /// The command that prints them.
  static func command(of program: String, among others: [Command]) -> Command {
    var command = Command(
      "completions", operands: shells.joined(separator: "|"),
      summary: "Print a shell's completion script.",
      examples: [
        "source <(\(program) completions bash)",
        "\(program) completions zsh > \"${fpath[1]}/_\(program)\"",
        "\(program) completions fish > ~/.config/fish/completions/\(program).fish",
      ]
    ) { arguments in
      let all = Completions(
        program: program, commands: others + [Self.command(of: program, among: others)])
      switch arguments.operands {
      case ["bash"]: Console.output.line(all.bash)
      case ["zsh"]: Console.output.line(all.zsh)
      case ["fish"]: Console.output.line(all.fish)
      default: throw Failure(.wrongUsage, "Name one shell: bash, zsh or fish.")
      }
    }
    command.firstOperands = "printf '%s\\n' \(shells.joined(separator: " "))"
    return command
  }

  private var bash: String {
    let cases = commands.map { command in
      let options = (command.options.map(\.name) + ["help"]).map { "--\($0)" }
      let first = command.firstOperands.map { "; first=$(\($0))" } ?? ""
      return "    \(command.name)) options='\(options.joined(separator: " "))'\(first) ;;"
    }
    return """
      _\(program)() {
        local word=${COMP_WORDS[COMP_CWORD]} options= first= choices=
        case ${COMP_WORDS[1]} in
      \(cases.joined(separator: "\n"))
        esac
        if ((COMP_CWORD == 1)); then
          choices='\(commands.map(\.name).joined(separator: " ")) --help --version'
        elif [[ $word == -* ]]; then
          choices=$options
        elif ((COMP_CWORD == 2)); then
          choices=$first
        fi
        COMPREPLY=($(compgen -W "$choices" -- "$word"))
      }
      complete -o default -F _\(program) \(program)
      """
  }

  private var zsh: String {
    let cases = commands.map { command in
      let options = command.options.map { option in
        let help = option.help.map { "[]\\".contains($0) ? "\\\($0)" : String($0) }.joined()
        return "*--\(option.name)[\(help)]" + (option.valueName == nil ? "" : ":value:_files")
      }
      let first = command.firstOperands.map { ["1: :{compadd -- $(\($0))}"] } ?? []
      let words = (options + ["--help"] + first + ["*:file:_files"]).map(Self.quoted)
      return "    \(command.name)) _arguments \(words.joined(separator: " ")) ;;"
    }
    let names = commands.map { Self.quoted("\($0.name):\($0.summary)") }
    return """
      #compdef \(program)
      _\(program)() {
        local -a subcommands=(\(names.joined(separator: " ")))
        if ((CURRENT == 2)); then
          _describe command subcommands
          return
        fi
        shift words
        ((CURRENT--))
        case $words[1] in
      \(cases.joined(separator: "\n"))
        esac
      }
      if [[ $funcstack[1] == _\(program) ]]; then _\(program) "$@"; else compdef _\(program) \(program); fi
      """
  }

  private var fish: String {
    commands.flatMap { command in
      let start = "complete -c \(program) -n"
      let within = "test (commandline -opc)[2] = \(command.name) 2>/dev/null"
      let options = command.options.map {
        "\(start) '\(within)' -l \($0.name)\($0.valueName == nil ? "" : " -r") -d \(Self.quoted($0.help))"
      }
      let first = command.firstOperands.map {
        "\(start) '\(within); and __fish_is_nth_token 2' -f -a \(Self.quoted("(\($0))"))"
      }
      let name =
        "\(start) __fish_use_subcommand -f -a \(command.name) -d \(Self.quoted(command.summary))"
      return [name] + options + [first].compactMap(\.self)
    }.joined(separator: "\n")
  }

  /// One word, as all three shells read it.
  private static func quoted(_ text: String) -> String {
    "'" + text.map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'"
  }
}
