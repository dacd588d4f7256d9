import Statistics
import Testing

struct ConformalTests {
  @Test func theRankAllowsForTheNewScore() {
    let fifty = Conformal.bound(of: (1...50).reversed().map(Double.init), coverage: 0.8)
    #expect(fifty == Estimate(value: 41, interval: 34...47, count: 50))
    #expect(Conformal.bound(of: [1, 2, 3, 4], coverage: 0.8) == Estimate(value: 4, count: 4))
    #expect(Conformal.bound(of: [1, 2, 3], coverage: 0.8) == Estimate(count: 3))
    #expect(Conformal.bound(of: [], coverage: 0.8) == Estimate())
  }
}
