import Imaging
import Testing
import Transcript

@testable import TagReading

struct SelectionTests {
  private func attempt(_ text: String, _ confidence: Double, y: Double = 0, isFlipped: Bool = false)
    -> Attempt
  {
    let rectangle = TurnedRectangle(center: SIMD2(0, y), width: 200, height: 20)
    let box = LineBox(rectangle: rectangle, polarity: .darkOnLight)
    let reading = Reading(symbols: text.map { .init(character: $0, confidence: confidence) })
    return Attempt(box: isFlipped ? box.flipped : box, reading: reading)
  }

  private func select(_ attempts: [Attempt]) -> [TextLine] { Selection.lines(from: attempts) { _ in 1 } }

  @Test func otherReadingsOfALineBecomeItsAlternatives() {
    let lines = select([attempt("RN 54O23", 0.7), attempt("RN 54023", 0.9), attempt("RN 54023", 0.8)])
    #expect(lines.map(\.text) == ["RN 54023"])
    #expect(lines.first?.alternatives.map(\.text) == ["RN 54O23"])
  }

  @Test func aDoubtfulLineNeedsPlainTextOnTheSamePhoto() {
    let doubtful = attempt("WOOL", 0.68)
    #expect(select([doubtful]).isEmpty)
    #expect(select([doubtful, attempt("MADE IN PERU", 0.9, y: 50)]).count == 2)
  }

  @Test func aDoubtfulLineThatRunsAgainstTheRestIsDropped() {
    let lines = select([attempt("MADE IN PERU", 0.9), attempt("82152 NY", 0.75, y: 50, isFlipped: true)])
    #expect(lines.map(\.text) == ["MADE IN PERU"])
  }

  @Test(arguments: [("‘| 100% WOOL_", "100% WOOL"), ("(S) U.S.A.", "(S) U.S.A."), ("~ —", "")])
  func specksAreTrimmedFromTheEnds(text: String, expected: String) {
    #expect(attempt(text, 0.9).reading.trimmed.text == expected)
  }
}
