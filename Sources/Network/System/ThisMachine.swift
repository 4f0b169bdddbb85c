import Glibc

package enum ThisMachine {
  /// It is the same for every process, and goes on while one is frozen or the machine sleeps.
  @Sendable package static func uptime() -> Duration {
    var time = timespec()
    clock_gettime(CLOCK_BOOTTIME, &time)
    return .seconds(time.tv_sec) + .nanoseconds(time.tv_nsec)
  }

  package static var name: String {
    var buffer = [CChar](repeating: 0, count: 256)
    gethostname(&buffer, buffer.count - 1)
    return String(decoding: buffer.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
  }

  /// The same for all the processes that compete for ports: those of one boot and one network
  /// namespace. Nil if the kernel does not say.
  package static var networkID: String? {
    var namespace = stat()
    guard stat("/proc/self/ns/net", &namespace) == 0,
      let boot = try? File(reading: "/proc/sys/kernel/random/boot_id").read(upTo: 36)
    else { return nil }
    return "\(String(decoding: boot, as: UTF8.self))/\(namespace.st_ino)"
  }
}
