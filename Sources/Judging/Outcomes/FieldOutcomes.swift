import RunRecord
import Statistics
import TagPipeline

/// What is decided about each tag field of one sample.
package struct FieldOutcomes: Sendable {
  /// Some of the fields, with a bit for each of up to 16.
  private typealias Fields = UInt16

  private static let allFields = TagField.allCases

  private var claimed: Fields = 0
  private var judged: Fields = 0
  private var right: Fields = 0
  /// The judged fields whose label is not `none`.
  private var shown: Fields = 0
  /// Those, without a brand that is not printed as text.
  private var readable: Fields = 0

  init(_ record: SampleRecord) {
    for (index, field) in Self.allFields.enumerated() {
      let bit: Fields = 1 << index
      let answer = record.answers[field]
      if answer != nil { claimed |= bit }

      guard let label = record.labels[field], let isRight = record.isRight(answer, by: label, of: field)
      else { continue }
      judged |= bit
      if isRight { right |= bit }
      guard label.isShown else { continue }
      shown |= bit
      if field != .brand || record.isBrandPrinted { readable |= bit }
    }
  }

  package func isClaimed(_ field: TagField) -> Bool { claimed & Self.bit(of: field) != 0 }

  /// Whether the answer to a field is right; `nil` when it is not judged.
  package func isRight(_ field: TagField) -> Bool? {
    let bit = Self.bit(of: field)
    return judged & bit == 0 ? nil : right & bit != 0
  }

  /// Whether the answer is right; `nil` unless the label says that there is something to find.
  package func isRightWhereShown(_ field: TagField) -> Bool? {
    shown & Self.bit(of: field) == 0 ? nil : isRight(field)
  }

  package func claimsWrongly(_ field: TagField) -> Bool { wronglyClaimed & Self.bit(of: field) != 0 }

  /// The right answers among the labels that show something to read.
  package var read: Share { Self.share(claimed & right, of: readable) }

  /// The wrong answers among the answers to labelled fields.
  package var wrongClaims: Share { Self.share(wronglyClaimed, of: claimed & judged) }

  private var wronglyClaimed: Fields { claimed & judged & ~right }

  private static func share(_ hits: Fields, of fields: Fields) -> Share {
    Share(hits: (hits & fields).nonzeroBitCount, of: fields.nonzeroBitCount)
  }

  private static func bit(of field: TagField) -> Fields { 1 << allFields.prefix { $0 != field }.count }
}
