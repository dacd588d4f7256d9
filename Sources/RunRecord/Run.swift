import TagPipeline

/// A run as the tables and reports see it.
package struct Run: Sendable {
  package var manifest: RunManifest
  /// In dataset order.
  package var records: [SampleRecord]
  /// The run's catalog as far as comparing needs it: each folded name and alias, with its brand's key.
  package var aliases: [String: String]

  package init(manifest: RunManifest, records: [SampleRecord], aliases: [String: String] = [:]) {
    self.manifest = manifest
    self.records = records
    self.aliases = aliases
  }

  /// Whether any sample has a label to be judged by.
  package var hasLabels: Bool { records.contains { !$0.labels.isEmpty || $0.salePrice != nil } }

  /// The key by which this run compares `text`, so that another run's answers can meet this run's labels.
  package func key(of text: String, for field: TagField) -> String {
    let key = field.canonical(text, catalog: Self.noCatalog)
    return field == .brand ? aliases[key] ?? key : key
  }

  private static let noCatalog = Catalog(entries: [])
}
