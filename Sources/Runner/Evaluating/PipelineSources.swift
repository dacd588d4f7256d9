import Datasets
import Foundation
import RunRecord
import TagPipeline

/// The files and settings that a pipeline is made from.
package struct PipelineSources: Sendable {
  package var comps: [URL] = []
  /// Adds to the base catalog.
  package var catalog: URL?
  /// Replaces the built-in catalog.
  package var catalogOnly: URL?
  package var config: URL?
  /// Single settings, over the config.
  package var settings: [SettingOverride] = []
  package var asOf: Day?
  package var tableOptions: TableOptions

  package init(tableOptions: TableOptions) { self.tableOptions = tableOptions }

  /// These sources, with a dataset folder's own comps and catalog where none are named.
  func completed(from dataset: DatasetLocation) -> PipelineSources {
    var sources = self
    if comps.isEmpty, let file = dataset.compsFile { sources.comps = [file] }
    if catalog == nil, catalogOnly == nil { sources.catalog = dataset.catalogFile }
    return sources
  }
}
