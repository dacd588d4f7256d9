import Basics
import Datasets
import Foundation
import Tables
import TagPipeline

/// Writes a synthetic dataset: photos, transcripts or observations, their labels, and dated comps.
package struct DatasetGenerator: Sendable {
  private let recipe: Recipe
  private let market: Market

  package init(_ recipe: Recipe) {
    self.recipe = recipe
    market = Market(fictionalBrands: recipe.brandCount, seed: recipe.seed)
  }

  /// Writes the photos or the observations, if the recipe has any. `progress` hears of each sample, from any thread.
  package func writeShots(to folder: DatasetFolder, jobs: Int, progress: @Sendable () -> Void) throws {
    switch recipe.form {
    case .photo: try writePhotos(to: folder.url, jobs: jobs, progress: progress)
    case .observation: try writeObservations(to: folder.observations, progress: progress)
    case .transcript: break
    }
  }

  /// Writes the comps, the catalog and the labels, which complete the dataset.
  package func writeTables(to folder: DatasetFolder) throws {
    if recipe.compCount > 0 { try CompsFile.write(comps, to: folder.comps, isSynthetic: true) }
    if recipe.brandCount > 0 { try write(market.addedEntries, as: Columns.catalog, to: folder.catalog) }
    // Last, so that an interrupted folder is never taken for a dataset.
    try write(samples, as: Columns.labels(for: recipe), to: folder.labels)
  }

  var samples: some Sequence<SyntheticSample> {
    let counted = (1...).lazy.flatMap { number in
      let garment = SyntheticGarment(number: number, in: market, seed: recipe.seed)
      return recipe.form == .observation ? [garment.scan()] : garment.singlePhotos()
    }
    let added = (0..<recipe.garmentCount).lazy.map {
      SyntheticGarment(added: $0 + 1, in: market, seed: recipe.seed).fourPhotos()
    }
    return [AnySequence(counted.makeIterator().prefix(recipe.sampleCount)), AnySequence(added)].joined()
  }

  var comps: [Comp] {
    let dice = Dice(seed: recipe.seed, for: "comps")
    return (0..<recipe.compCount).map { Comp(listing: market.item(dice), id: "syn-\($0 + 1)", dice: dice) }
  }

  private func writePhotos(to url: URL, jobs: Int, progress: @Sendable () -> Void) throws {
    _ = try Array(samples).parallelMap(jobs: jobs) { sample in
      for (index, path) in DatasetFolder.imagePaths(of: sample).enumerated() {
        let photo = try Photograph.jpeg(of: sample, shot: index, seed: recipe.seed)
        try AtomicFile.write(photo, to: url.appending(path: path))
      }
      progress()
    }
  }

  private func writeObservations(to url: URL, progress: () -> Void) throws {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    let file = try AtomicFile(url)
    for sample in samples {
      for observation in Phone(scanning: sample, in: market, seed: recipe.seed).observations() {
        try file.append(encoder.encode(observation) + [UInt8(ascii: "\n")])
      }
      progress()
    }
    try file.commit()
  }

  private func write<Row>(_ rows: some Sequence<Row>, as columns: Columns.List<Row>, to url: URL) throws {
    let writer = try CSVWriter(url, header: columns.map(\.name) + ["synthetic"])
    for row in rows { try writer.append(columns.map { $0.cell(row) } + ["true"]) }
    try writer.commit()
  }
}
