import Basics
import Datasets
import Foundation
import Tables
import TagPipeline

/// Writes a synthetic dataset: tag photos or transcripts, their labels, and dated comps.
package struct DatasetGenerator: Sendable {
  private let recipe: Recipe
  private let market: Market

  package init(_ recipe: Recipe) {
    self.recipe = recipe
    market = Market(fictionalBrands: recipe.brandCount, seed: recipe.seed)
  }

  /// Fills a new or empty folder, or with `replacing` one that was generated before.
  /// `progress` hears of each photo, from any thread.
  package func write(to url: URL, replacing: Bool = false, jobs: Int, progress: @Sendable () -> Void = {})
    throws
  {
    let folder = try DatasetFolder(claiming: url, for: recipe, replacing: replacing)
    if !recipe.isText {
      _ = try Array(samples).parallelMap(jobs: jobs) { sample in
        let photo = try Photograph.jpeg(of: sample, seed: recipe.seed)
        try AtomicFile.write(photo, to: url.appending(path: DatasetFolder.imagePath(of: sample)))
        progress()
      }
    }
    if recipe.compCount > 0 { try CompsFile.write(comps, to: folder.comps, isSynthetic: true) }
    if recipe.brandCount > 0 { try write(market.addedEntries, as: Columns.catalog, to: folder.catalog) }
    // Last, so that an interrupted folder is never taken for a dataset.
    try write(samples, as: Columns.labels(for: recipe), to: folder.labels)
  }

  var samples: some Sequence<SyntheticSample> {
    (1...recipe.sampleCount).lazy.flatMap { SyntheticSample.ofGarment($0, in: market, seed: recipe.seed) }
      .makeIterator().prefix(recipe.sampleCount)
  }

  var comps: [Comp] {
    let dice = Dice(seed: recipe.seed, for: "comps")
    return (0..<recipe.compCount).map { Comp(listing: market.item(dice), id: "syn-\($0 + 1)", dice: dice) }
  }

  private func write<Row>(_ rows: some Sequence<Row>, as columns: Columns.List<Row>, to url: URL) throws {
    let writer = try CSVWriter(url, header: columns.map(\.name) + ["synthetic"])
    for row in rows { try writer.append(columns.map { $0.cell(row) } + ["true"]) }
    try writer.commit()
  }
}
