// The traffic of `Tests/Benchmarks/server.py`. Unlike `liftboard load` it keeps no replicas, so that
// one core can outrun the server, and it speaks little enough that the other servers can answer.
//
// Usage: Crowd hover|drop|sqlite|floor SETTINGS, where SETTINGS is JSON, as is what it prints.
import Glibc
import LiftboardJSON
import LiftboardSystem

ThisProcess.raiseDescriptorLimit()
signal(SIGPIPE, SIG_IGN)
let settings = try JSONObject(decoding: Array(CommandLine.arguments[2].utf8))
switch CommandLine.arguments[1] {
case "hover": print(try await Hovering(settings).run())
case "drop": print(try await Dropping(settings).run())
case "sqlite": print(try bareCommits(settings))
default: try await FloorServer.serve(settings)
}
