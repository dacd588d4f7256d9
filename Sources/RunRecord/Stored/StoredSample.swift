import Foundation

/// All that one line of records.jsonl holds.
package struct StoredSample: Codable, Sendable {
  package var record: SampleRecord
  package var observations: StoredObservations

  init(record: SampleRecord, observations: StoredObservations) {
    self.record = record
    self.observations = observations
  }

  package init(from decoder: any Decoder) throws {
    record = try SampleRecord(from: decoder)
    observations = try StoredObservations(from: decoder)
  }

  package func encode(to encoder: any Encoder) throws {
    try record.encode(to: encoder)
    try observations.encode(to: encoder)
  }
}

extension SampleRecord {
  /// Its line of records.jsonl, with the line feed.
  package func line(with observations: StoredObservations = StoredObservations()) throws -> Data {
    try LineEncoder.line(StoredSample(record: self, observations: observations))
  }
}
