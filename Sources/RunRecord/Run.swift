import Basics
import Foundation

/// A run as the tables and reports see it.
package struct Run: Sendable {
  package var manifest: RunManifest
  /// In dataset order.
  package var records: [SampleRecord]
  /// The run's catalog as far as comparing needs it: each folded name and alias, with its brand's key.
  package var aliases: [String: String]
  /// The whole catalog, as JSON that `Catalog` decodes; `nil` in runs of version 1.0.0.
  package var catalog: Data?
  /// The paths of the settings that came after the run was made. Its config shows their defaults, which it never used.
  var laterSettings: Set<String> = []

  package init(
    manifest: RunManifest, records: [SampleRecord], aliases: [String: String] = [:], catalog: Data? = nil
  ) {
    self.manifest = manifest
    self.records = records
    self.aliases = aliases
    self.catalog = catalog
  }

  /// Whether any sample has a label to be judged by.
  package var hasLabels: Bool { records.contains { !$0.labels.isEmpty || $0.salePrice != nil } }
}

/// What a run keeps for its report alone, which the gate and calibration never load.
package struct RunExtras: Sendable {
  package var details: [SampleDetail]
  package var timings: [SampleTiming]

  package init(details: [SampleDetail], timings: [SampleTiming]) {
    self.details = details
    self.timings = timings
  }
}

extension Run {
  package var ids: [String] { records.indices.map { records[$0].id } }

  /// An earlier release kept ids that are full paths whole.
  package var pathMask: PathMask { PathMask(ids: ids) }

  /// The index in `records` of each of these samples that the run has.
  package func indices(of wanted: Set<String>) -> [String: Int] {
    Dictionary(zip(ids, 0...).filter { wanted.contains($0.0) }, uniquingKeysWith: min)
  }
}
