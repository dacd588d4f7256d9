import Foundation
import RunRecord

/// What fills a run folder: the pipeline, a file of predictions or a set of shards.
package protocol RunMaker {
  /// The manifest of the run, not yet complete.
  var manifest: RunManifest { get }
  var aliases: [String: String] { get }
  /// What `Run.catalog` holds.
  var catalog: Data? { get throws }

  /// Hands over every sample of the run, in dataset order.
  func makeSamples(in folder: RunFolder, deliver: (FinishedSample) throws -> Void) throws

  /// Whether `details(of:)` can describe this record.
  func canShow(_ record: SampleRecord) -> Bool

  /// What the report shows of these samples, in the same order.
  func details(of samples: [StoredSample]) throws -> [SampleDetail]
}

extension RunMaker {
  package func canShow(_: SampleRecord) -> Bool { true }
}

/// One sample, ready to be written.
package struct FinishedSample: Sendable {
  var record: SampleRecord
  /// Its line of records.jsonl, which the workers encode so that the one writer need not.
  var line: Data
  var timing: SampleTiming?
}
