import TestSupport
import Testing
import Transcript

@testable import TagReading

struct ReadingOrderTests {
  @Test(arguments: 0..<12)
  func followsThePageHoweverItIsTurned(twelfths: Int) {
    var random = TestRandom(seed: UInt64(twelfths))
    let page = TextBox(center: .init(x: 500, y: 500), width: 0, height: 0, angle: Double(twelfths) * .pi / 6)
    let places: [(String, Double, Double)] = [
      ("brand", 0, -60), ("S", -70, 3), ("P", 0, 0), ("CH", 70, -3), ("origin", 0, 40),
    ]
    let lines = places.map { text, along, down in
      let box = TextBox(
        center: page.point(along: along, down: down), width: 50, height: 20, angle: page.angle)
      return TextLine(text: text, box: box)
    }
    #expect(ReadingOrder.sorted(lines.shuffled(using: &random)) == lines)
  }

  @Test func aSidewaysSizeTabDoesNotTurnThePage() {
    let lines = [
      TextLine(text: "XL", box: TextBox(center: .init(x: 300, y: 90), width: 30, height: 20, angle: .pi / 2)),
      TextLine(text: "no box"),
      TextLine(text: "MADE IN PERU", box: TextBox(center: .init(x: 100, y: 50), width: 200, height: 20)),
    ]
    #expect(ReadingOrder.sorted(lines).map(\.text) == ["MADE IN PERU", "XL", "no box"])
  }
}
