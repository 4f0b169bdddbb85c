/// A line chart over the seconds of a run.
struct Plot {
  struct Line {
    let name: String
    /// One for each second, or nil where there was nothing to measure.
    let values: [Double?]
  }

  private static let colors = ["#3b82f6", "#e8790c"]
  private static let (left, right, top, bottom) = (48.0, 450.0, 10.0, 170.0)

  let title: String
  let lines: [Line]

  var html: String {
    let seconds = lines.map(\.values.count).max() ?? 0
    let ceiling = Self.roundedUp(lines.flatMap(\.values).compactMap(\.self).max() ?? 0)
    func x(_ second: Int) -> Int {
      Int(Self.left + (Self.right - Self.left) * Double(second) / Double(max(seconds, 1)))
    }
    func y(_ value: Double) -> Int { Int(Self.bottom - (Self.bottom - Self.top) * value / ceiling) }

    let grid = [0, ceiling / 2, ceiling].map { value in
      let label = value == value.rounded() ? "\(Int(value))" : "\(value)"
      return """
        <path d="M\(x(0)) \(y(value))H\(x(seconds))" stroke="#8885"/>\
        <text x="\(x(0) - 6)" y="\(y(value) + 4)" text-anchor="end">\(label)</text>
        """
    }
    let ticks = [0, seconds / 2, seconds].map {
      #"<text x="\#(x($0))" y="188" text-anchor="middle">\#($0) s</text>"#
    }
    let curves = zip(lines, Self.colors).map { line, color in
      let points = line.values.enumerated().compactMap { second, value in
        value.map { "\(x(second + 1)),\(y($0))" }
      }
      return """
        <polyline points="\(points.joined(separator: " "))" fill="none" stroke="\(color)" \
        stroke-width="2" stroke-linejoin="round"/>
        """
    }
    let legend = zip(lines, Self.colors).map {
      #" <span style="color:\#($1)">●</span> \#($0.name)"#
    }
    return """
      <figure><figcaption><b>\(title)</b>\(legend.joined())</figcaption>\
      <svg viewBox="0 0 470 195" role="img" aria-label="\(title)">\((grid + ticks + curves).joined())</svg></figure>
      """
  }

  /// The next of 1, 2, 5, 10, 20 and so on.
  private static func roundedUp(_ value: Double) -> Double {
    var power = 1.0
    while power * 10 < value { power *= 10 }
    return [power, power * 2, power * 5].first { $0 >= value } ?? power * 10
  }
}
