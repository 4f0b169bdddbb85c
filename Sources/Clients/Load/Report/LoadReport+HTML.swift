extension LoadReport {
  /// One page that needs no other file, and runs no script.
  package var html: String {
    func latency(_ title: String, _ kind: Measurements.Latency) -> Plot {
      let lines = [("p99", 0.99), ("p50", 0.5)].map { name, share in
        Plot.Line(
          name: name,
          values: record.seconds.map {
            $0[kind].count == 0 ? nil : $0[kind].quantile(share).milliseconds
          })
      }
      return Plot(title: "\(title), ms", lines: lines)
    }
    func rates(_ title: String, _ happenings: [Measurements.Counter]) -> Plot {
      let lines = happenings.map { counter in
        Plot.Line(name: counter.rawValue, values: record.seconds.map { Double($0[counter]) })
      }
      return Plot(title: title, lines: lines)
    }
    let plots = [
      latency("Hover to seen", .hoverToSeen), latency("Drop to confirmed", .dropToConfirmed),
      rates("Hovers a second", [.hovers]),
      rates("Ops and reconnects a second", [.ops, .reconnects]),
      latency("The generator's lateness", .lateness),
    ]
    return """
      <!doctype html>
      <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
      <title>Liftboard load test</title>
      <style>
      :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
      body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
      h1 { margin-bottom: 0 } th { text-align: left; padding-right: 2rem }
      .good { color: light-dark(#15703c, #5fd08d) } .bad { color: light-dark(#b3261e, #ff8a80) }
      .plots { display: grid; gap: 2rem; grid-template-columns: repeat(auto-fill, minmax(22rem, 1fr)) }
      figure { margin: 0 } svg text { font-size: 11px; fill: currentColor }
      </style>
      <h1>Liftboard load test</h1>
      <p>\(headline)</p>
      \(verdict.map { "<p class=\(hasConverged ? "good" : "bad")>\($0.escapedForHTML)</p>" }.joined())
      \(warnings.map { "<p class=bad>\($0.escapedForHTML)</p>" }.joined())
      <table>\(rows.map { "<tr><th>\($0)<td>\($1.escapedForHTML)" }.joined())</table>
      <h2>Second by second</h2>
      <div class="plots">\(plots.map(\.html).joined(separator: "\n"))</div>

      """
  }
}

extension String {
  fileprivate var escapedForHTML: String {
    unicodeScalars.map { $0 == "<" || $0 == "&" ? "&#\($0.value);" : String($0) }.joined()
  }
}
