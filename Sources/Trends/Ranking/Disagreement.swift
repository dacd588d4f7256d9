import Judging
import RunRecord
import TagPipeline

/// A label that some of a ranking's candidates meet and others miss.
package struct Disagreement: Sendable {
  package var id: String
  package var column: String
  package var label: String
  /// By candidate.
  package var answers: [(text: String?, isRight: Bool?)]

  /// `records` are one sample's, from each candidate.
  static func all(among records: [SampleRecord]) -> [Disagreement] {
    guard let id = records.first?.id else { return [] }
    var all = TagField.allCases.map { field in
      Disagreement(
        id: id, column: field.rawValue, label: records[0].labels[field]?.text ?? "",
        answers: records.map { ($0.answers[field]?.text, $0.isRight(field)) })
    }
    all.append(
      Disagreement(
        id: id, column: "garment", label: records.lazy.compactMap(\.garmentLabel).first ?? "",
        answers: records.map { ($0.garment, $0.isGarmentRight) }))
    return all.filter { Set($0.answers.compactMap(\.isRight)).count > 1 }
  }
}
