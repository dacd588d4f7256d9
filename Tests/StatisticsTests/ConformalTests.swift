import Statistics
import Testing

struct ConformalTests {
  @Test func theRankAllowsForTheNewScore() {
    #expect(Conformal.bound(of: (1...50).reversed().map(Double.init), coverage: 0.8) == 41)
    #expect(Conformal.bound(of: [1, 2, 3, 4], coverage: 0.8) == 4)
    #expect(Conformal.bound(of: [1, 2, 3], coverage: 0.8) == nil)
  }
}
