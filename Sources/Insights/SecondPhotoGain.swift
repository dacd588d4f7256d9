import Judging
import RunRecord
import Scoring

/// What asking shoppers for a second tag photo would change, on the samples that have one.
package struct SecondPhotoGain: Sendable {
  package let withOne: Cohort
  package let withTwo: Cohort

  /// `nil` when no sample has a second photo to try.
  package init?(_ evaluation: Evaluation) {
    let run = evaluation.run
    let keys = ComparisonKeys(aliases: run.aliases)
    var records: [SampleRecord] = []
    for index in run.records.indices {
      guard let second = run.records[index].withSecondTagPhoto else { continue }
      var record = run.records[index]
      record.answers = second.answers
      record.band = second.band
      records.append(keys.rekeyed(record))
    }
    guard !records.isEmpty else { return nil }
    withOne = evaluation.all.filter { run.records[$0.recordIndex].withSecondTagPhoto != nil }
    withTwo = Cohort(judging: records, terms: evaluation.terms)
  }
}
