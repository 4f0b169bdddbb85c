import Glibc
import LiftboardHTTP

extension ResponseHead {
  /// The head with the fields that only the connection knows.
  func encoded(length: Int?, keepsAlive: Bool) -> [UInt8] {
    var head = self
    head.headers.add("Date", Self.currentDate)
    if status.allowsBody, let length { head.headers.add("Content-Length", String(length)) }
    if !keepsAlive { head.headers.add("Connection", "close") }
    return head.encoded()
  }

  func encoded(for chunks: [[UInt8]], keepsAlive: Bool) -> [UInt8] {
    encoded(length: chunks.reduce(0) { $0 + $1.count }, keepsAlive: keepsAlive)
  }

  /// RFC 9110 §5.6.7. The names are English because a server never leaves the C locale.
  private static var currentDate: String {
    var (now, parts) = (time(nil), tm())
    gmtime_r(&now, &parts)
    return String(unsafeUninitializedCapacity: 40) { buffer in
      buffer.withMemoryRebound(to: CChar.self) { text in
        text.baseAddress.map { strftime($0, text.count, "%a, %d %b %Y %H:%M:%S GMT", &parts) } ?? 0
      }
    }
  }
}
