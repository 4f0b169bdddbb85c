extension Int {
  package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }

  /// This many bytes, such as `1.5 MB`.
  package var asByteCount: String {
    guard self >= 1024 else { return "\(self) B" }
    let (unit, name) = self < 1 << 20 ? (1 << 10, "KB") : (1 << 20, "MB")
    return "\(self / unit).\(self % unit * 10 / unit) \(name)"
  }
}

/// A bar and a percentage, `width` columns in all.
package func progressBar(_ done: Int, of total: Int, width: Int) -> String {
  let share = total > 0 ? min(max(Double(done) / Double(total), 0), 1) : 1
  let length = max(width - 5, 0)
  let filled = Int(share * Double(length))
  let bar = String(repeating: "█", count: filled) + String(repeating: "░", count: length - filled)
  return bar + " \(Int(share * 100))%".padded(to: 5)
}
