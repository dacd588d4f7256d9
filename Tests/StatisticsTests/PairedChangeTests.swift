import Statistics
import TestSupport
import Testing

extension PairedChange {
  init(worse: Int, better: Int, same: Int = 0, groupSize: Int = 1) {
    self.init()
    for (count, net) in [(worse, -groupSize), (better, groupSize), (same, 0)] {
      for _ in 0..<count { addGroup(size: groupSize, net: net) }
    }
  }
}

struct PairedChangeTests {
  @Test func morePhotosOfTheSameGarmentsAddNoCertainty() {
    let single = PairedChange(worse: 6, better: 2, same: 92)
    let fourfold = PairedChange(worse: 6, better: 2, same: 92, groupSize: 4)
    #expect(single.pValue == fourfold.pValue)
    #expect(single.gain.value == -0.04)
    #expect(single.gain.interval == fourfold.gain.interval)
  }

  @Test func theIntervalCoversTheTrueChange() {
    var random = TestRandom(seed: 1)
    let covered = (0..<1000).share { _ in
      let worse = (0..<200).count { _ in random.chance(0.04) }
      let better = (0..<200).count { _ in random.chance(0.01) }
      return PairedChange(worse: worse, better: better, same: 200 - worse - better).gain.interval?.contains(
        -0.03)
    }
    #expect(covered.hits >= 930)
  }

  @Test func churnHidesSmallDrops() {
    #expect(PairedChange(worse: 0, better: 0, same: 100).smallestDetectableDrop(at: 0.05) == 0.05)
    #expect(PairedChange(worse: 5, better: 5, same: 90).smallestDetectableDrop(at: 0.05) == 0.08)
    #expect(PairedChange(worse: 0, better: 0, same: 4).smallestDetectableDrop(at: 0.05) == nil)
  }
}
