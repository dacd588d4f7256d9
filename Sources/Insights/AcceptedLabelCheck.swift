import Judging
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// Whether the pipeline looks better on labels that were its own suggestions than on typed ones.
package struct AcceptedLabelCheck: Sendable {
  /// The labels of tag fields that were accepted, among those whose origin is recorded.
  package let accepted: Share
  /// Brand accuracy where the brand was typed, and where it was accepted.
  package let typedAccuracy: Share
  package let acceptedAccuracy: Share
  /// Brand accuracy on the garments whose brand was typed blind, and on the others, which could be accepted.
  package let blindAccuracy: Share
  package let sightedAccuracy: Share

  /// `nil` when no label's origin is recorded.
  package init?(_ evaluation: Evaluation) {
    let records = evaluation.run.records
    var accepted = Share()
    for index in records.indices {
      guard let columns = records[index].acceptedLabels else { continue }
      accepted += records[index].labels.keys.share { columns.contains($0.rawValue) }
    }
    guard accepted.count > 0 else { return nil }

    let recorded = evaluation.all.filter { records[$0.recordIndex].acceptedLabels != nil }
    func accuracy(where isCounted: (SampleRecord) -> Bool) -> Share {
      recorded.share { isCounted(records[$0.recordIndex]) ? $0.fields.isRight(.brand) : nil }
    }
    let roles = SplitRoles(splits: records.lazy.map { $0.split })
    func isTested(_ record: SampleRecord) -> Bool {
      roles.role(ofSample: record.id, group: record.group, split: record.split) != .fit
    }
    self.accepted = accepted
    typedAccuracy = accuracy { !$0.isBrandAccepted }
    acceptedAccuracy = accuracy(where: \.isBrandAccepted)
    blindAccuracy = accuracy { isTested($0) && !$0.isBrandAccepted }
    sightedAccuracy = accuracy { !isTested($0) }
  }

  /// How much better the brand looks where suggestions showed. Both sides are fair draws, so it should be about 0.
  package var flattery: Estimate { sightedAccuracy.difference(from: blindAccuracy) }

  /// Accepted less typed. People type what the pipeline got wrong, so some of this is no flattery.
  package var acceptedLessTyped: Estimate { acceptedAccuracy.difference(from: typedAccuracy) }
}

extension SampleRecord {
  fileprivate var isBrandAccepted: Bool { acceptedLabels?.contains(TagField.brand.rawValue) == true }
}
