import Foundation
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// One run, as far as its manifest and its summary tell of it.
package struct PastRun: Sendable {
  package enum Status: Hashable, Sendable {
    case gated(GateVerdict)
    /// It finished, and was compared with no baseline.
    case ungated
    case unfinished
  }

  /// The name of its folder.
  package var name: String
  package var manifest: RunManifest
  package var status = Status.unfinished
  package var metrics: [Metric: Estimate] = [:]
  package var bandShares: [Band: Double] = [:]
  /// What `calibrate` made of it.
  package var recommended: BandThresholds?

  package init(name: String, manifest: RunManifest) {
    self.name = name
    self.manifest = manifest
  }

  /// The day in UTC on which it started.
  package var day: Day? { Day(iso: manifest.time.ISO8601Format().prefix("YYYY-MM-DD".count)) }
}
