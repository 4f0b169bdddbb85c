import Glibc
import LiftboardArguments

let program = Program(
  "liftboard", version: "0.1.0", summary: "A Kanban board where people see each other's hands.",
  commands: [.serve, .backup, .restore, .check])
exit(await program.run(Array(CommandLine.arguments.dropFirst())))
