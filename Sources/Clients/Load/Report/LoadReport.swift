import LiftboardJSON

/// What a run measured, and whether the board came through it whole.
package struct LoadReport: Sendable {
  private static let tolerableLateness = Duration.milliseconds(10)
  private static let mostProblems = 20

  let plan: LoadPlan
  /// An RFC 3339 instant.
  let date: String
  let seconds: Int
  let record: Recorder.Record
  let problems: [String]
  let notes: [String]

  package var hasConverged: Bool { problems.isEmpty }

  var headline: String {
    "\(plan.users) simulated users, \(plan.boards == 1 ? "1 board" : "\(plan.boards) boards"), "
      + "\(seconds) s, scenario \(plan.scenario), seed \(plan.seed)"
  }

  var verdict: [String] {
    hasConverged
      ? ["Converged: every replica equals the server, and no op or card is lost or doubled."]
      : ["Did not converge."] + problems.prefix(Self.mostProblems)
  }

  package var warnings: [String] {
    let lateness = record.total[.lateness].quantile(0.99)
    guard lateness > Self.tolerableLateness else { return notes }
    return notes + [
      "The generator is the bottleneck: it ran \(lateness.milliseconds) ms late at p99, and the "
        + "latencies include that. Use fewer users, or a machine of its own."
    ]
  }

  /// Names and values, for a person.
  var rows: [(String, String)] {
    func spread(_ histogram: Histogram) -> String {
      "p50 \(histogram.quantile(0.5).milliseconds) ms, p99 \(histogram.quantile(0.99).milliseconds)"
        + " ms, max \(histogram.maximum.milliseconds) ms"
    }
    let total = record.total
    return [
      ("Date", date), ("Target", plan.target), ("Version", "liftboard \(plan.version)"),
      ("Hover to seen", spread(total[.hoverToSeen])),
      ("Drop to confirmed", spread(total[.dropToConfirmed])),
      ("Sent", "\(rate(.hovers)) hovers/s, \(rate(.ops)) ops/s"),
      (
        "Received", "\(rate(.messagesReceived)) messages/s, \(Int(rate(.bytesReceived)) >> 10) KB/s"
      ),
      ("For each client", "\(bytesPerClient) bytes/s, before any compression"),
      ("Ops done", "\(record.outcomes["done"] ?? 0)"),
      (
        "Ops refused",
        refusals.isEmpty ? "0" : refusals.map { "\($0.value) as \($0.key)" }.joined(separator: ", ")
      ),
      ("Uploads", "\(total[.uploads]) whole, \(total[.failedUploads]) failed"),
      ("Reconnects", "\(total[.reconnects])"),
    ]
  }

  package var text: String {
    let table = rows.map { "  \($0)\(String(repeating: " ", count: 19 - $0.count))\($1)" }
    return ([headline] + table + verdict).joined(separator: "\n")
  }

  package var json: JSON {
    func object(_ members: [(String, JSON)]) -> JSON { .object(JSONObject(members: members)) }
    func spread(_ histogram: Histogram) -> JSON {
      [
        "count": .int(histogram.count), "p50": .double(histogram.quantile(0.5).milliseconds),
        "p99": .double(histogram.quantile(0.99).milliseconds),
        "max": .double(histogram.maximum.milliseconds),
      ]
    }
    let happenings = Measurements.Counter.allCases
    return [
      "converged": .bool(hasConverged), "scenario": .string(plan.scenario.rawValue),
      "users": .int(plan.users), "boards": .int(plan.boards), "seconds": .int(seconds),
      "seed": .int(plan.seed), "date": .string(date), "target": .string(plan.target),
      "version": .string(plan.version), "bytesPerClientPerSecond": .int(bytesPerClient),
      "refusals": object(refusals.map { ($0.key, .int($0.value)) }),
      "totals": object(happenings.map { ($0.rawValue, .int(record.total[$0])) }),
      "throughput": object(happenings.map { ($0.rawValue, .double(rate($0))) }),
      "outcomes": object(outcomes.map { ($0.key, .int($0.value)) }),
      "hoverToSeenMs": spread(record.total[.hoverToSeen]),
      "dropToConfirmedMs": spread(record.total[.dropToConfirmed]),
      "generatorLatenessMs": spread(record.total[.lateness]),
      "warnings": .array(warnings.map(JSON.string)),
      "problems": .array(problems.prefix(Self.mostProblems).map(JSON.string)),
    ]
  }

  private var outcomes: [(key: String, value: Int)] {
    record.outcomes.sorted { ($1.value, $0.key) < ($0.value, $1.key) }
  }

  /// A refusal is the rules at work, as when two users drop one card, and no fault.
  private var refusals: [(key: String, value: Int)] { outcomes.filter { $0.key != "done" } }

  private var bytesPerClient: Int { Int(rate(.bytesReceived)) / plan.users }

  /// For each second, to a tenth.
  private func rate(_ counter: Measurements.Counter) -> Double {
    (Double(record.total[counter]) * 10 / Double(seconds)).rounded() / 10
  }
}
