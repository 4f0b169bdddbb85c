import LiftboardCore
import Testing

@testable import LiftboardHost

@Suite struct PeerKeyTests {
  @Test func keysAreInTheOrderOfTheirIDsEvenIfTheyBeginAlike() {
    let ids = ["", "Z", "a", "ab", "abcdefgh", "abcdefgh0", "abcdefgh1", "abcdefgi", "b"]
    let keys = ids.map { PeerKey(PeerID(rawValue: $0)) }
    #expect(keys.reversed().sorted() == keys)
    #expect(zip(keys, keys.dropFirst()).allSatisfy { $0 < $1 && $0 != $1 })
  }
}
