import LiftboardCore
import LiftboardRoom
import LiftboardSockets
import LiftboardTransport
import Testing

@testable import LiftboardServer

@Suite struct AddressLimiterTests {
  let addressLimiter: AddressLimiter

  init() throws {
    addressLimiter = AddressLimiter(
      connectionLimit: 2, trustedProxies: [try #require(IPRange("10.0.0.0/8"))])
  }

  func address(_ text: String) throws -> IPAddress { try #require(IPAddress(text)) }

  func permits(for addresses: [String]) throws -> [(any AnyObject)?] {
    try addresses.flatMap { text -> [(any AnyObject)?] in
      if case .granted(let permit) = addressLimiter.admit(try address(text)) {
        [permit]
      } else {
        []
      }
    }
  }

  @Test func anAddressHasSoManyConnectionsAndGetsThemBack() throws {
    var held = try permits(for: ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1", "192.0.2.2"])
    #expect(held.count == 3)
    held.removeFirst()
    #expect(try permits(for: ["192.0.2.1", "192.0.2.1"]).count == 1)
    #expect(held.count == 2)
  }

  @Test func aSubnetOfIPv6CountsAsOneAndLoopbackAndProxiesNotAtAll() throws {
    #expect(try permits(for: ["2001:db8::1", "2001:db8::2", "2001:db8::3"]).count == 2)
    for exempt in ["127.0.0.9", "::1", "10.1.2.3"] {
      #expect(try permits(for: [exempt, exempt, exempt]).count == 3)
    }
  }

  @Test(arguments: [
    ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
    ("10.0.0.1", "127.0.0.1, 198.51.100.7", "198.51.100.7"),
    ("10.0.0.1", "198.51.100.7, 10.0.0.2", "198.51.100.7"), ("10.0.0.1", "nonsense", "10.0.0.1"),
  ])
  func onlyATrustedProxyIsBelieved(sender: String, forwarded: String, client: String) throws {
    let found = addressLimiter.client(
      behind: try address(sender), headers: ["X-Forwarded-For": forwarded])
    #expect(try found == address(client))
  }

  @Test func wrongKeysAreForgivenWithTime() throws {
    let (guesser, now) = (try address("192.0.2.1"), Moment(uptime: .seconds(5), unixSeconds: 0))
    for _ in 0..<Limits.wrongKeys {
      #expect(!addressLimiter.isBlocked(guesser, at: now))
      addressLimiter.noteWrongKey(from: guesser, at: now)
    }
    #expect(addressLimiter.isBlocked(guesser, at: now))
    let later = Moment(uptime: now.uptime + Limits.wrongKeyInterval, unixSeconds: 0)
    #expect(!addressLimiter.isBlocked(guesser, at: later))
  }
}
