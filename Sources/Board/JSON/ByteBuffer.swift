/// Bytes that only grow. An array checks at every append whether it is shared, which costs more than
/// the few bytes that a JSON writer adds at a time.
struct ByteBuffer: ~Copyable {
  private var storage = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 512)
  private var count = 0

  deinit { storage.deallocate() }

  var bytes: [UInt8] { Array(UnsafeBufferPointer(start: storage.baseAddress, count: count)) }

  mutating func append(_ byte: UInt8) {
    if count == storage.count { grow(by: 1) }
    storage[count] = byte
    count += 1
  }

  mutating func append(_ run: UnsafeBufferPointer<UInt8>) {
    if run.count > storage.count - count { grow(by: run.count) }
    guard let source = run.baseAddress, let start = storage.baseAddress else { return }
    (start + count).initialize(from: source, count: run.count)
    count += run.count
  }

  mutating func append(_ text: String) {
    var text = text
    text.withUTF8 { append($0) }
  }

  @inline(never)
  private mutating func grow(by extra: Int) {
    let old = storage
    storage = .allocate(capacity: max(old.count * 2, count + extra))
    _ = storage.initialize(fromContentsOf: UnsafeBufferPointer(rebasing: old[..<count]))
    old.deallocate()
  }
}
