import Basics
import RunRecord
import Statistics
import TagPipeline

/// A record with the judgements that many metrics share, made once.
package final class JudgedSample: Sendable {
  /// How far an estimate's middle may lie from the sale and still count as near.
  private static let nearError = 0.25 + 1e-9

  package let record: SampleRecord
  /// A number that the photos of one garment share.
  package let group: Int
  /// Whether the sample is correct under the run's outcome; `nil` when it lacks the labels to tell.
  package let isCorrect: Bool?
  /// Whether the pipeline claimed what the outcome judges.
  let makesClaim: Bool
  /// The right answers among the labels that show something to read.
  let fieldsRead: Share
  /// The wrong answers among the answers to labelled fields.
  let wrongClaims: Share
  /// The estimate and the sale, when there are both.
  package let price: (range: PriceRange, sale: Double)?

  /// With `asShown`, prices are those that the shopper saw, rather than every estimate.
  package init(_ record: SampleRecord, outcome: Outcome, asShown: Bool = false) {
    self.record = record
    group = Int(truncatingIfNeeded: Digest.number(of: record.groupKey, for: "group"))
    isCorrect = record.isCorrect(under: outcome)
    makesClaim =
      (outcome == .price || record.answers[.brand] != nil) && (outcome == .brand || record.estimate != nil)
    var (fieldsRead, wrongClaims) = (Share(), Share())
    for (field, label) in record.labels {
      guard let isRight = record.isRight(field) else { continue }
      let isClaimed = record.answers[field] != nil
      if label.isShown, field != .brand || record.isBrandPrinted { fieldsRead += Share(isRight && isClaimed) }
      if isClaimed { wrongClaims += Share(!isRight) }
    }
    (self.fieldsRead, self.wrongClaims) = (fieldsRead, wrongClaims)
    if let range = asShown ? record.shownPrice : record.estimate, let sale = record.judgedPrice, sale > 0 {
      price = (range, sale)
    } else {
      price = nil
    }
  }

  /// (middle − sale) / sale.
  package var priceError: Double? {
    record.estimatedMiddle == nil ? nil : price.map { ($0.range.middle - $0.sale) / $0.sale }
  }

  package var isPriceNear: Bool? { priceError.map { abs($0) <= Self.nearError } }

  var isPriceOver: Bool? { priceError.map { $0 > Self.nearError } }

  var isSaleInRange: Bool? { record.estimatedEnds == nil ? nil : price.map { $0.range.contains($0.sale) } }
}
