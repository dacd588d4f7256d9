import RunRecord
import TagPipeline

/// Something that one sample meets or misses, so that two runs can be compared sample by sample.
///
/// Each is counted over a set of samples that the answers cannot shrink; a run could otherwise look better by
/// answering less.
package enum Criterion: Hashable, Sendable, CaseIterable {
  case right(TagField)
  case noWrongClaim
  case notWrongAndHigh
  case noRescanPrompt
  case pricedNear
  case noError

  package static let allCases: [Criterion] =
    TagField.allCases.map(right) + [.noWrongClaim, .notWrongAndHigh, .noRescanPrompt, .pricedNear, .noError]

  /// The name of its check in regression.csv and junit.xml.
  package var name: String { wording.name }

  package var title: String { wording.title }

  /// Whether its check reports the samples that meet it, rather than those that miss it.
  package var isHigherBetter: Bool { wording.isHigherBetter }

  private var wording: (name: String, title: String, isHigherBetter: Bool) {
    func like(_ metric: Metric) -> (String, String, Bool) {
      (metric.rawValue, metric.title, metric.isHigherBetter)
    }
    return switch self {
    case .right(let field): like(.accuracy(of: field))
    case .noWrongClaim: ("wrong_claim_share", "Samples with a wrong claim", false)
    case .notWrongAndHigh: ("wrong_high_share", "Samples wrong and high", false)
    case .noRescanPrompt: like(.rescanPromptRate)
    case .pricedNear: ("priced_within_25_share", "Samples priced within 25%", true)
    case .noError: like(.errorRate)
    }
  }

  /// `nil` when the sample cannot be judged by it. Wrong claims are sought in `fields` alone.
  func isMet(by sample: JudgedSample, fields: [TagField]) -> Bool? {
    switch self {
    case .right(let field):
      sample.record.isRight(field)
    case .noWrongClaim:
      fields.isEmpty ? nil : !fields.contains(where: sample.record.claimsWrongly)
    case .notWrongAndHigh:
      sample.record.band.flatMap { band in sample.isCorrect.map { $0 || band != .high } }
    case .noRescanPrompt:
      sample.record.band.map { !$0.promptsRescan }
    case .pricedNear:
      sample.record.salePrice == nil || sample.record.omitted?.middle == true
        ? nil : sample.isPriceNear ?? false
    case .noError:
      sample.record.error == nil
    }
  }
}

extension SampleRecord {
  package func claimsWrongly(_ field: TagField) -> Bool { answers[field] != nil && isRight(field) == false }
}
