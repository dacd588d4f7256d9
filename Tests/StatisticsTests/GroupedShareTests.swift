import Statistics
import TestSupport
import Testing

struct GroupedShareTests {
  @Test func loneTrialsGiveThePlainShare() {
    var total = GroupedShare()
    for number in 0..<30 { total.add(Share(number > 3), to: number) }
    #expect(total.share == Share(hits: 26, of: 30))
  }

  @Test func oneGroupIsWorthOneTrial() {
    var total = GroupedShare()
    total.add(Share(hits: 570, of: 600), to: 1)
    #expect(total.share.effectiveCount == 1)
    #expect(!TargetTest(target: 0.5, confidence: 0.9).confirms(total.share))
  }

  /// Each of 60 garments has up to `mostPhotos` photos, which all agree with chance `agreement`.
  @Test(arguments: [1, 5, 20], [0, 0.5, 1.0])
  func intervalsKeepTheirCoverageInSimulation(mostPhotos: Int, agreement: Double) {
    var random = TestRandom(seed: 1)
    for truth in [0.5, 0.9] {
      let covered = (0..<400).count { _ in
        var total = GroupedShare()
        for garment in 0..<60 {
          let photos = Int.random(in: 1...mostPhotos, using: &random)
          let hits =
            random.chance(agreement)
            ? (random.chance(truth) ? photos : 0) : (0..<photos).count { _ in random.chance(truth) }
          total.add(Share(hits: hits, of: photos), to: garment)
        }
        return total.share.wilsonInterval?.contains(truth) == true
      }
      print("Coverage at \(truth), up to \(mostPhotos) photos, agreement \(agreement): \(covered) of 400")
      // 95% less three standard errors of this simulation.
      #expect(covered >= 367)
    }
  }
}
