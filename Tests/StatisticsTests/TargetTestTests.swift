import Statistics
import Testing

struct TargetTestTests {
  private let test = TargetTest(target: 0.95, confidence: 0.9)

  @Test func aFlawlessRecordProvesFrom45Trials() {
    #expect(!test.confirms(Share()))
    #expect(!test.confirms(Share(hits: 44, of: 44)))
    #expect(test.confirms(Share(hits: 45, of: 45)))
    #expect(test.trialsNeeded(at: 1) == 45)
  }

  @Test func refutingTakesEvidenceToo() {
    #expect(!test.refutes(Share()))
    #expect(!test.refutes(Share(hits: 18, of: 20)))
    #expect(test.refutes(Share(hits: 17, of: 20)))
  }

  @Test func theTrialsNeededGrowNearTheTarget() {
    #expect(test.trialsNeeded(at: 0.98) == 209)
    #expect(test.trialsNeeded(at: 0.9501) == nil)
    #expect(test.trialsNeeded(at: 0.95) == nil)
  }
}
