/// Durations, each kept to within about 3%, in memory that does not grow with their number.
package struct Histogram: Sendable {
  /// Each doubling of the microseconds has this many buckets.
  private static let resolution = 32

  package private(set) var count = 0
  package private(set) var maximum = Duration.zero
  private var buckets: [Int: Int] = [:]

  package init() {}

  package mutating func add(_ duration: Duration) {
    let microseconds = max(Int(duration / .microseconds(1)), 0)
    let dropped = (microseconds / (Self.resolution * 2)).bitLength
    buckets[((microseconds >> dropped) + 1) << dropped - 1, default: 0] += 1
    count += 1
    maximum = max(maximum, duration)
  }

  /// The duration that this share of them did not exceed. It errs on the slow side.
  package func quantile(_ share: Double) -> Duration {
    var rank = Int((Double(count) * share).rounded(.up))
    for (ceiling, times) in buckets.sorted(by: <) {
      rank -= times
      if rank <= 0 { return min(.microseconds(ceiling), maximum) }
    }
    return maximum
  }
}

extension Int {
  fileprivate var bitLength: Int { bitWidth - leadingZeroBitCount }
}

extension Duration {
  /// To the microsecond.
  package var milliseconds: Double { (self / .microseconds(1)).rounded() / 1000 }
}
