import Basics
import RunRecord
import TagPipeline

extension SampleRecord {
  /// The garment that the sample shows; a sample without a group stands alone.
  package var groupKey: String { Self.groupKey(id: id, group: group) }

  /// A number that the samples of one garment share.
  package var groupNumber: Int { Int(truncatingIfNeeded: Digest.number(of: groupKey, for: "group")) }

  package static func groupKey(id: String, group: String?) -> String {
    group.map { "group \($0)" } ?? "sample \(id)"
  }

  /// Whether the answer to a field is right; `nil` when it is not judged.
  package func isRight(_ field: TagField) -> Bool? {
    labels[field].flatMap { isRight(answers[field], by: $0, of: field) }
  }

  func isRight(_ answer: FieldAnswer?, by label: FieldLabel, of field: TagField) -> Bool? {
    guard omitted?.fields.contains(field) != true else { return nil }
    return error == nil && label.accepts(answer)
  }

  /// Whether the garment's family is right; `nil` when the garment is no label. No claim is wrong.
  package var isGarmentRight: Bool? {
    guard let garmentLabel else { return nil }
    guard let answer = garment.map(GarmentKey.of) else { return false }
    return garmentLabel.split(separator: "|").contains { GarmentKey.of(String($0)) == answer }
  }

  package func claimsWrongly(_ field: TagField) -> Bool { answers[field] != nil && isRight(field) == false }

  /// The sale that the estimate is judged against; `nil` when it is not judged.
  package var judgedPrice: Double? { omitted?.price == true ? nil : salePrice }

  /// The estimate's ends, where they were really given.
  package var estimatedEnds: (low: Double, high: Double)? {
    omitted?.range == true ? nil : estimate.map { ($0.low, $0.high) }
  }

  /// The estimate's middle, where it was really given.
  package var estimatedMiddle: Double? { omitted?.middle == true ? nil : estimate?.middle }

  /// (middle − sale) / sale.
  package var priceError: Double? {
    guard let middle = estimatedMiddle, let sale = judgedPrice, sale > 0 else { return nil }
    return (middle - sale) / sale
  }

  /// Whether the sample is correct; `nil` when it lacks the labels to tell.
  package func isCorrect(under outcome: Outcome) -> Bool? {
    switch outcome {
    case .brand:
      return isRight(.brand).map { $0 && answers[.brand] != nil }
    case .price:
      guard let salePrice, omitted?.range != true else { return nil }
      return estimate?.contains(salePrice) ?? false
    case .both:
      guard let brand = isCorrect(under: .brand), let price = isCorrect(under: .price) else { return nil }
      return brand && price
    }
  }
}
