import Foundation
import TagPipeline
import TestSupport
import Testing

@Suite struct WordingTests {
  /// A line of Fixtures/wordings.txt.
  struct Wording: CustomTestStringConvertible {
    let field: TagField
    let text: String
    let answers: [String]

    var testDescription: String { "\(field) of \(text.debugDescription)" }

    static func all() throws -> [Wording] {
      let file = Repository.file("Tests/TagPipelineTests/Fixtures/wordings.txt")
      var field: TagField?
      return try String(contentsOf: file, encoding: .utf8).split(separator: "\n").dropFirst().compactMap {
        line in
        if line.hasPrefix("[") {
          field = TagField(rawValue: String(line.dropFirst().dropLast()))
          return nil
        }
        let parts = line.components(separatedBy: " => ")
        return Wording(
          field: try #require(field), text: parts[0].replacingOccurrences(of: "\\n", with: "\n"),
          answers: parts[1].components(separatedBy: "|"))
      }
    }
  }

  @Test func everyWordingGivesItsValue() throws {
    let wordings = try Wording.all()
    #expect(wordings.count > 300)
    for wording in wordings {
      let answer = TagFixture.text(wording.text)[wording.field]
      let isRight = wording.answers.contains { $0.foldedWords == (answer ?? "none").foldedWords }
      #expect(isRight, "\(wording.testDescription) is \(answer ?? "none")")
    }
  }

  @Test func sharesKeepTheirDecimals() {
    #expect(
      TagFixture.text("COTTON 67% POLY 28.5% SPAN 4.5%").materials == "67 cotton; 28.5 polyester; 4.5 spandex"
    )
  }

  @Test func aLetterLeftOverFromCareTextIsNoSize() {
    let scrap = TagFixture.line("S", confidence: 0.94)
    #expect(
      TagFixture.photo(TagFixture.line("DO NOT BLEACH"), scrap, TagFixture.line("MACHINE WASH")).size == nil)
    #expect(TagFixture.photo(scrap, TagFixture.line("MACHINE WASH")).size == "S")
  }
}
