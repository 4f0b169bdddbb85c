import Glibc
import LiftboardArguments
import LiftboardCommands
import LiftboardCrypto

OpenSSL.keepAliveAtExit()
let program = Program(
  "liftboard", version: Program.currentVersion,
  summary: "A Kanban board where people see each other's hands.",
  commands: [
    .serve, .load, .backup, .restore, .check, .migrate, .doctor, .resetPassword, .replaceAdminKey,
    .tui,
  ] + Command.clients)
exit(await program.run(Array(CommandLine.arguments.dropFirst())))
