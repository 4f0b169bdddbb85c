import LiftboardCompression
import LiftboardSystem
import Testing

@Suite struct MemoryBudgetTests {
  let budget = MemoryBudget(limit: 100 << 20)

  @Test func heavyWorkWaitsUntilThereIsRoomAndLightWorkNever() async {
    var held: MemoryBudget.Reservation? = budget.charge(150 << 20)
    #expect(budget.isOverdrawn)
    #expect(await budget.reserve(2 << 20, patience: .milliseconds(1)) == nil)
    #expect(await budget.reserve(1 << 20, patience: .milliseconds(1)) != nil)
    async let waiting = budget.reserve(60 << 20, patience: .seconds(600))
    held.take()?.resize(to: 0)
    let granted = await waiting
    withExtendedLifetime(granted) { #expect(budget.used == 60 << 20) }
  }

  @Test func workLargerThanTheBudgetRunsAlone() async {
    let first = await budget.reserve(500 << 20, patience: .milliseconds(1))
    #expect(await budget.reserve(500 << 20, patience: .milliseconds(1)) == nil)
    #expect(first != nil)
  }

  @Test func versionsOfABodyShareWhatDidNotChangeAndAreFreedWithTheirLastReader() {
    var random = SeededRandom(seed: 1)
    var bytes = (0..<1_000_000).map { _ in UInt8(truncatingIfNeeded: random.next() % 16) }
    let pool = SharedBody.Pool(charging: budget)
    var versions = [SharedBody(bytes, sharingWith: pool)]
    let one = budget.used
    for _ in 0..<4 {
      bytes.insert(1, at: random.number(below: bytes.count))
      versions.append(SharedBody(bytes, sharingWith: pool))
    }
    #expect(versions.last?.pieces.flatMap(\.plain) == bytes)
    #expect(one > bytes.count && budget.used < one * 3 / 2)
    versions = []
    #expect(budget.used == 0)
  }
}
