import Foundation
import TagPipeline
import TestSupport
import Testing
import Transcript

@Suite struct TagInterpreterTests {
  @Test func readsEveryFieldAndSaysWhereItStands() throws {
    let tag = TagFixture.text("patagonia\nM\n100% POLYESTER\nRN 51884\nSTYLE 25528\nMADE IN\nVIETNAM")
    #expect(
      TagField.allCases.compactMap { tag[$0] } == ["Patagonia", "51884", "M", "100 polyester", "Vietnam"])
    #expect(tag.style == "25528")
    #expect(tag.sourceLines == [.brand: [0, 3], .size: [1], .materials: [2], .rn: [3], .country: [6]])
    #expect(try JSONDecoder().decode(TagInterpretation.self, from: JSONEncoder().encode(tag)) == tag)
  }

  @Test(arguments: TagField.details)
  func aDetailIsStoredUnderItsOwnName(field: TagField) throws {
    var fields = TagFields()
    fields[field] = "given"
    let line = try ObservationLine(id: "1", observation: PhotoObservation(fields: fields)).json()
    let observation = try JSONDecoder().decode(ObservationLine.self, from: line).observation
    let json = try JSONEncoder().encode(Pipeline().scan([observation]).appraisal.tag)
    let object = try JSONSerialization.jsonObject(with: json) as? [String: Any]
    #expect(object?[field.rawValue] as? String == "given")
  }

  @Test(arguments: [
    ("Style No. AB-1234 RN 20311", "AB-1234"), ("STYLE#\n3705499", "3705499"),
    ("PATAGONIA\nBetter Sweater®", "Better Sweater"),
    ("LEVI'S 501", "501"), ("501", nil), ("STYLE & COMFORT", nil), ("LIFESTYLE 2000", nil),
  ])
  func readsTheStyleAsPrinted(text: String, style: String?) { #expect(TagFixture.text(text).style == style) }

  @Test(arguments: ["", " \n—\n®", "MACHINE WASH COLD\nWITH LIKE COLORS\nDO NOT BLEACH\nTUMBLE DRY LOW"])
  func claimsNothingFrom(text: String) { #expect(TagFixture.text(text) == TagInterpretation()) }

  @Test func anAlternativeReadingFillsOnlyAnEmptyField() {
    var size = TagFixture.line("M")
    var origin = TagFixture.line("NAGE IH XIETXAN")
    size.alternatives = [TextLine.Alternative(text: "XL", confidence: 0.9)]
    origin.alternatives = [TextLine.Alternative(text: "MADE IN VIETNAM", confidence: 0.6)]
    let tag = TagFixture.photo(size, origin)
    #expect(tag.size == "M")
    #expect(tag.country == "Vietnam")
  }

  @Test func aStackedWordmarkIsReadPastTextAtItsSide() {
    let tag = TagFixture.photo(
      TagFixture.line("UNI", y: 10), TagFixture.line("372-4797", x: 200, y: 22), TagFixture.line("QLO", y: 34)
    )
    #expect(tag.brand?.name == "Uniqlo")
    #expect(tag.sourceLines[.brand] == [0, 2])
  }

  @Test func anyJumbleGivesSoundSignalsAndLines() {
    let pieces = """
      RN|CA|WPL|#|54023|100|60|5|0|%|%|COTTON|POLY|MADE IN|THE|CHINA|U.S.A.|SIZE|US|EUR|M|XL|G|W|L|32|/|-|.|'|(|½|x|\
      UK|CM|FR|7|,|®|www|com|EST|1987|FAUX|LEATHER|TENCEL|WITH|OHIO|TOUR|MAY|QUILLON|LARGE|A|Y|:|\
      NIKE|Gap|by|STYLE|LINING|years|棉|製|é|\u{301}|👕|ﬁ|\u{0}| | | | | |\n|\n|\n
      """.split(separator: "|").map(String.init)
    var random = TestRandom(seed: 3)
    let interpreter = TagInterpreter()
    for _ in 0..<500 {
      let text = (0..<Int.random(in: 1...24, using: &random)).map { _ in random.pick(pieces) }.joined()
      var lines = text.split(separator: "\n", omittingEmptySubsequences: false).map {
        TextLine(text: String($0))
      }
      for index in lines.indices where random.chance(0.7) {
        lines[index] = TagFixture.line(
          lines[index].text, confidence: random.pick([0, 0.5, 1, 1, 1, 7, .nan]),
          height: random.pick([0, 10, 40, .nan]),
          x: random.pick([0, 50]), y: 20 * Double(index))
        lines[index].characterConfidences = random.pick([[], [90], [100, 100, 100, 20]])
      }
      let tag = interpreter.interpret(Transcript(lines: lines))
      #expect((0...1).contains(tag.textSignal), "\(text)")
      #expect((0...1).contains(tag.numberSignal), "\(text)")
      #expect(Set(tag.sourceLines.keys) == Set(TagField.allCases.filter { tag[$0] != nil }), "\(text)")
      #expect(tag.sourceLines.values.joined().allSatisfy(lines.indices.contains), "\(text)")
    }
  }
}
