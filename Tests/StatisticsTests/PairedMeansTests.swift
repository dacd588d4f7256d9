import Statistics
import TestSupport
import Testing

struct PairedMeansTests {
  private func rise(worse: Int, better: Int, same: Int, groupSize: Int = 1) -> Estimate {
    var means = PairedMeans()
    let size = Double(groupSize)
    for _ in 0..<worse { means.addGroup(size: groupSize, before: size, after: 0) }
    for _ in 0..<better { means.addGroup(size: groupSize, before: 0, after: size) }
    for _ in 0..<same { means.addGroup(size: groupSize, before: size, after: size) }
    return means.rise(isShare: true)
  }

  @Test func morePhotosOfTheSameGarmentsAddNoCertainty() {
    let single = rise(worse: 6, better: 2, same: 92)
    #expect(single.value == -0.04)
    #expect(single.interval == rise(worse: 6, better: 2, same: 92, groupSize: 4).interval)
  }

  @Test func theIntervalCoversTheTrueChange() {
    var random = TestRandom(seed: 1)
    let covered = (0..<1000).share { _ in
      let worse = (0..<200).count { _ in random.chance(0.04) }
      let better = (0..<200).count { _ in random.chance(0.01) }
      return rise(worse: worse, better: better, same: 200 - worse - better).interval?.contains(-0.03)
    }
    #expect(covered.hits >= 930)
  }
}
