import Judging
import RunRecord
import TagPipeline

/// How well the tag and the garment are read.
extension Metric {
  package static let brandAccuracy = accuracy(of: .brand)

  /// The brand is what the product is for, so it fails on size alone.
  package static func accuracy(of field: TagField) -> Metric {
    Metric(
      "\(field.rawValue)_accuracy", "\(field.title) accuracy", .higherIsBetter,
      measure: .share { $0.fields.isRight(field) },
      gate: GateRule(
        tolerance: { .points($0.tolerance) }, fails: field == .brand ? .always : .ifSignificant,
        yieldsTo: claimScore(of: field).name, harm: "the \(field.noun) is right less often",
        benefit: "the \(field.noun) is right more often", evidence: evidence(of: field)),
      isRanked: true)
  }

  /// +1 for a right claim, −1 for a wrong one and 0 for silence, so that guessing pays only when mostly right.
  ///
  /// The brand needs none, since the band score weighs its claims.
  static func claimScore(of field: TagField) -> Metric {
    Metric(
      "\(field.rawValue)_claim_score", "\(field.title) claims, right less wrong", .higherIsBetter,
      unit: .number,
      measure: .mean { sample in
        guard let isRight = sample.fields.isRight(field) else { return nil }
        guard sample.fields.isClaimed(field) else { return 0 }
        return isRight ? 1 : -1
      },
      gate: GateRule(
        tolerance: { .amount($0.tolerance / 100) },
        harm: "what the app says of the \(field.noun) is worth less",
        benefit: "what the app says of the \(field.noun) is worth more", evidence: evidence(of: field)),
      isReported: false)
  }

  package static let garmentAccuracy = Metric(
    "garment_accuracy", "Garment accuracy", .higherIsBetter, measure: .share { $0.isGarmentRight },
    gate: GateRule(
      tolerance: { .points($0.tolerance) }, harm: "the kind of garment is right less often",
      benefit: "the kind of garment is right more often", evidence: { ($0.garmentLabel, $0.garment) }),
    isRanked: true)

  package static let readRate = Metric(
    "read_rate", "Fields read", .higherIsBetter, measure: .pooled { $0.fields.read }, isRanked: true)

  /// Runs are compared by their wrong claims alone, so that a silence is no evidence either way.
  package static let wrongClaimRate = Metric(
    "wrong_claim_rate", "Wrong claims", .lowerIsBetter, measure: .pooled { $0.fields.wrongClaims },
    pairedValue: { Double($0.fields.wrongClaims.hits) }, isRanked: true)

  /// An error is already wrong on every label, so a rare one can be outweighed.
  package static let errorRate = Metric(
    "error_rate", "Errors", .lowerIsBetter, measure: .share { $0.hasError },
    gate: GateRule(
      subject: .operation, tolerance: { _ in .points(0) }, fails: .unlessOutweighed,
      harm: "more scans end in an error",
      benefit: "fewer scans end in an error", evidence: { (nil, $0.error) }),
    isRanked: true)

  private static func evidence(of field: TagField) -> GateRule.Evidence {
    { ($0.labels[field]?.text, $0.answers[field]?.text) }
  }
}
