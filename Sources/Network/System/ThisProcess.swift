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

  /// The user and system time of all its threads.
  package static var processorTime: Duration {
    var time = timespec()
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time)
    return .seconds(time.tv_sec) + .nanoseconds(time.tv_nsec)
  }

  package static var residentBytes: Int {
    let figures = (try? File(reading: "/proc/self/statm").read(upTo: 256)) ?? []
    let pages = String(decoding: figures, as: UTF8.self).split(separator: " ").dropFirst().first
    return (pages.flatMap { Int($0) } ?? 0) * sysconf(Int32(_SC_PAGESIZE))
  }

  /// The usual soft limit of 1,024 descriptors is too few for one busy board. Returns the new one.
  @discardableResult
  package static func raiseDescriptorLimit() -> Int {
    let resource = Int32(RLIMIT_NOFILE.rawValue)
    var limit = rlimit()
    guard getrlimit(resource, &limit) == 0 else { return .max }
    limit.rlim_cur = limit.rlim_max
    setrlimit(resource, &limit)
    return Int(clamping: limit.rlim_cur)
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
