import Judging
import RunRecord
import TagPipeline

/// The samples of one labelled brand that were taken for one other.
package struct BrandConfusion: Sendable {
  package var label: String
  package var answer: String
  package var ids: [String]

  /// The commonest first.
  package static func ranked(in records: [SampleRecord]) -> [BrandConfusion] {
    var byKeys: [[String]: BrandConfusion] = [:]
    for record in records where record.isRight(.brand) == false {
      guard let label = record.labels[.brand], let answer = record.answers[.brand] else { continue }
      let first = BrandConfusion(label: label.text, answer: answer.text, ids: [])
      byKeys[label.keys + [answer.key], default: first].ids.append(record.id)
    }
    return byKeys.values.sorted { $0.order < $1.order }
  }

  private var order: (Int, String, String) { (-ids.count, label, answer) }
}
