import RunRecord
import TagPipeline
import TestSupport
import Testing

/// `ByField` and `NamedValues` must hold what a dictionary would.
struct CompactCollectionTests {
  private var random = TestRandom(seed: 1)

  @Test func aFieldsIndexIsItsPlaceAmongAllCases() {
    #expect(TagField.allCases.map(\.index) == Array(TagField.allCases.indices))
  }

  @Test mutating func fieldsKeepTheirOwnValues() {
    var answers = ByField<FieldAnswer>()
    var expected: [TagField: String] = [:]
    for step in 0..<200 {
      let field = random.pick(TagField.allCases)
      let text = random.chance(0.5) ? String(step) : nil
      answers[field] = text.map { FieldAnswer(text: $0, key: $0) }
      expected[field] = text
      #expect(TagField.allCases.map { answers[$0]?.text } == TagField.allCases.map { expected[$0] })
      #expect(answers.isEmpty == expected.isEmpty)
    }
  }

  @Test mutating func namesKeepTheirOwnValues() {
    var values = NamedValues<Int>()
    var expected: [String: Int] = [:]
    for step in 0..<200 {
      let name = random.pick(["b", "a", "Z", "été", "b10", "b2"])
      let value = random.chance(0.5) ? step : nil
      values[name] = value
      expected[name] = value
      #expect(values[name] == value)
      #expect(values == NamedValues(expected))
    }
  }

  @Test func mergingNamesChoosesWhereBothHaveAValue() {
    var values: NamedValues = ["a": 1, "b": 2]
    values.merge(["b": 3, "c": 4]) { own, _ in own }
    #expect(values == ["a": 1, "b": 2, "c": 4])
  }

  @Test func mergingFieldsChoosesWhereBothHaveAValue() {
    let own = FieldAnswer(text: "own", key: "")
    let other = FieldAnswer(text: "other", key: "")
    var answers: ByField = [.brand: own]
    answers.merge([.brand: other, .size: other]) { own, _ in own }
    #expect(answers == [.brand: own, .size: other])
  }
}
