import LiftboardOutgoing
import LiftboardSockets
import Testing

/// Nothing here opens a socket.
struct AddressPolicyTests {
  private func allows(_ address: String, with ranges: String...) throws -> Bool {
    AddressPolicy(allowing: ranges.compactMap { IPRange($0) })
      .allows(try #require(IPAddress(address)))
  }

  @Test(arguments: [
    "0.0.0.0", "10.1.2.3", "100.64.0.1", "100.127.255.255", "127.0.0.1", "168.63.129.16",
    "169.254.169.254", "172.16.0.0", "172.31.255.255", "192.0.0.8", "192.168.1.1", "198.19.0.1",
    "224.0.0.1", "255.255.255.255", "::", "::1", "::10.0.0.1", "::ffff:10.0.0.1",
    "64:ff9b::a00:1", "2001::1", "2001:db8::1", "2002:a00:1::", "fd00:ec2::254", "fe80::1%eth0",
    "fec0::1", "ff02::1",
  ])
  func anAddressThatIsNotPublicIsRefused(address: String) throws {
    #expect(try !allows(address))
  }

  @Test(arguments: [
    "9.255.255.255", "11.0.0.0", "100.128.0.0", "172.15.255.255", "172.32.0.0", "223.255.255.255",
    "::ffff:11.0.0.0", "2001:200::1", "2600::1",
  ])
  func aPublicAddressIsAllowed(address: String) throws {
    #expect(try allows(address))
  }

  @Test func theOperatorAllowsOnlyWhatTheyName() throws {
    #expect(try allows("10.1.2.3", with: "10.1.0.0/16"))
    #expect(try allows("::ffff:10.1.2.3", with: "10.1.0.0/16"))
    #expect(try !allows("10.2.0.1", with: "10.1.0.0/16"))
    #expect(try !allows("::1", with: "0.0.0.0/0"))
  }

  @Test func aURLGivesTheAddressThatWouldBeUsed() {
    for host in ["10.0.0.1", "0xa.1", "012.0.0.1", "167772161", "[::ffff:a00:1]", "a:b@10.0.0.1:8"]
    {
      #expect(WebhookURL("http://\(host)/")?.literalAddress == IPAddress("10.0.0.1"), "\(host)")
    }
    #expect(WebhookURL("https://example.org/a?b")?.host == "example.org")
    for text in ["", "example.org", "file:///a", "ftp://example.org", "http://a/\r\nb", "http://"] {
      #expect(WebhookURL(text) == nil, "\(text)")
    }
  }
}
