import Glibc
import LiftboardArguments

let program = Program(
  "liftboard", version: "0.1.0", summary: "A Kanban board where people see each other's hands.",
  commands: [.serve])
exit(await program.run(Array(CommandLine.arguments.dropFirst())))
