import RunRecord
import TagPipeline

/// A column of labels, with the part of the answer that it judges.
struct JudgedColumn: Sendable {
  var name: String
  var text: @Sendable (SampleRecord) -> String?
  /// Whether two records' labels accept the same answers, however they are written.
  var isSame: @Sendable (SampleRecord, SampleRecord) -> Bool
  var isAnswerSame: @Sendable (SampleRecord, SampleRecord) -> Bool
  /// Gives the second record the label of the first.
  var copy: @Sendable (SampleRecord, inout SampleRecord) -> Void

  static let all = TagField.allCases.map(field) + [price, garment]

  func isLabelled(_ record: SampleRecord) -> Bool { text(record) != nil }

  private static func field(_ field: TagField) -> JudgedColumn {
    JudgedColumn(
      name: field.rawValue, text: { $0.labels[field]?.text },
      isSame: { $0.labels[field].means($1.labels[field]) },
      // The band says how sure the app is of the brand, and so is part of that answer.
      isAnswerSame: {
        $0.answers[field]?.key == $1.answers[field]?.key && (field != .brand || $0.band == $1.band)
      },
      copy: { $1.labels[field] = $0.labels[field] })
  }

  private static let price = JudgedColumn(
    name: "price", text: { $0.salePrice?.description }, isSame: { $0.salePrice == $1.salePrice },
    isAnswerSame: { $0.estimate == $1.estimate && $0.shownPrice == $1.shownPrice && $0.light == $1.light },
    copy: { $1.salePrice = $0.salePrice })

  /// In a run without a garment model the garment is an input, and has no label to differ.
  private static let garment = JudgedColumn(
    name: "garment", text: { $0.garmentLabel },
    isSame: { $0.garmentLabel == nil || $1.garmentLabel == nil || $0.garmentLabel == $1.garmentLabel },
    isAnswerSame: { $0.garment == $1.garment }, copy: { $1.garmentLabel = $0.garmentLabel })
}

extension FieldLabel? {
  fileprivate func means(_ other: FieldLabel?) -> Bool {
    guard let self, let other, self != other else { return self == other }
    return self.acceptsNoClaim == other.acceptsNoClaim && Set(self.keys) == Set(other.keys)
  }
}
