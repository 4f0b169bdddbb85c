import CLinux
import Dispatch
import Glibc

/// What a server needs to ask of its own process.
package enum ThisProcess {
  /// The cores that this process may run on, which can be fewer than the machine has.
  package static var coreCount: Int {
    var mask = [UInt8](repeating: 0, count: 1024)
    _ = allowed_cores(&mask, mask.count)
    return max(mask.reduce(0) { $0 + $1.nonzeroBitCount }, 1)
  }

  /// The usual soft limit of 1,024 descriptors is too few for one busy board.
  package static func raiseDescriptorLimit() {
    let resource = Int32(RLIMIT_NOFILE.rawValue)
    var limit = rlimit()
    guard getrlimit(resource, &limit) == 0 else { return }
    limit.rlim_cur = limit.rlim_max
    setrlimit(resource, &limit)
  }

  /// Each arrival of one of these signals, which from now on do nothing else.
  package static func signals(_ numbers: Int32...) -> AsyncStream<Int32> {
    let (stream, continuation) = AsyncStream.makeStream(of: Int32.self)
    let sources = numbers.map { number in
      signal(number, SIG_IGN)
      let source = DispatchSource.makeSignalSource(signal: number)
      source.setEventHandler { continuation.yield(number) }
      source.activate()
      return source
    }
    // Cancelling a source is safe from any thread, though its protocol does not say so.
    nonisolated(unsafe) let retained = sources
    continuation.onTermination = { _ in for source in retained { source.cancel() } }
    return stream
  }
}
