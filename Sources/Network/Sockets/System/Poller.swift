import CLinux
import Glibc
import LiftboardSystem

/// What a descriptor is watched for, or is ready for.
package struct Readiness: OptionSet, Sendable {
  package let rawValue: UInt32

  package init(rawValue: UInt32) { self.rawValue = rawValue }

  package static let readable = Readiness(rawValue: EPOLLIN.rawValue)
  package static let writable = Readiness(rawValue: EPOLLOUT.rawValue)
  /// Reported whether or not it is asked for.
  static let broken = Readiness(rawValue: EPOLLHUP.rawValue | EPOLLERR.rawValue)
}

/// A level-triggered epoll instance that another thread can wake.
final class Poller {
  private static let wakeToken = UInt64.max

  private let descriptor: Int32
  private let wakeDescriptor: Int32
  private let events = UnsafeMutableBufferPointer<epoll_event>.allocate(capacity: 1024)

  init() throws(SystemError) {
    descriptor = try SystemError.check { epoll_create1(Int32(EPOLL_CLOEXEC)) }
    wakeDescriptor = try SystemError.check { eventfd(0, Int32(EFD_CLOEXEC | EFD_NONBLOCK)) }
    // Edge-triggered, so each write is reported once and the counter need not be read.
    let eachWrite = Readiness(rawValue: EPOLLIN.rawValue | EPOLLET.rawValue)
    try add(wakeDescriptor, for: eachWrite, token: Self.wakeToken)
  }

  deinit {
    close(descriptor)
    close(wakeDescriptor)
    events.deallocate()
  }

  func add(_ target: Int32, for interest: Readiness, token: UInt64) throws(SystemError) {
    try SystemError.check { control(EPOLL_CTL_ADD, target, interest, token) }
  }

  // These two fail only for a descriptor that was never added.

  func change(_ target: Int32, to interest: Readiness, token: UInt64) {
    _ = control(EPOLL_CTL_MOD, target, interest, token)
  }

  func remove(_ target: Int32) { _ = control(EPOLL_CTL_DEL, target, [], 0) }

  /// Ends the current ``wait(for:handle:)``, or the next. Any thread may call it.
  func wake() { eventfd_write(wakeDescriptor, 1) }

  /// Waits until something is ready, for at most `timeout` rounded up to a millisecond.
  func wait(for timeout: Duration?, handle: (_ token: UInt64, Readiness) -> Void) {
    let milliseconds = timeout.map { timeout in
      let (seconds, attoseconds) = max(timeout, .zero).components
      return Int32(
        clamping: seconds * 1000 + (attoseconds + 999_999_999_999_999) / 1_000_000_000_000_000)
    }
    // Newer versions of glibc declare that the pointer is never null.
    let count = epoll_wait(descriptor, events.baseAddress!, Int32(events.count), milliseconds ?? -1)
    for event in events.prefix(max(Int(count), 0)) where event.data.u64 != Self.wakeToken {
      handle(event.data.u64, Readiness(rawValue: event.events))
    }
  }

  private func control(_ operation: Int32, _ target: Int32, _ interest: Readiness, _ token: UInt64)
    -> Int32
  {
    var event = epoll_event(events: interest.rawValue, data: epoll_data_t(u64: token))
    return epoll_ctl(descriptor, operation, target, &event)
  }
}
