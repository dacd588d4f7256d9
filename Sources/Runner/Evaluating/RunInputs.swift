import Basics
import Datasets
import Foundation
import Judging
import RunRecord
import TagPipeline

/// Everything that a run rests on, read and checked before any work starts.
package final class RunInputs: Sendable {
  private static let mostSplitsListed = 10

  package let dataset: Dataset
  /// The samples of the whole run, over all shards; a record's `position` is its place here.
  package let samples: [Sample]
  package let loaded: LoadedPipeline
  /// The manifest of the run as far as the inputs decide it.
  package let manifest: RunManifest
  package let warnings: [String]
  /// What `RunFolder.write(aliases:)` stores.
  package let aliases: [String: String]
  let keys: ComparisonKeys

  package init(
    dataset url: URL, split: String?, outcome: Outcome, sources named: PipelineSources, name: String? = nil
  ) throws {
    let config = try LoadedPipeline.config(from: named)
    let location = try DatasetLocation(url)
    let unread = location.unreadNeighbours(
      namesComps: !named.comps.isEmpty, namesCatalog: named.catalog != nil || named.catalogOnly != nil)
    let sources = named.completed(from: location)
    let comps: CompsFile
    (comps, dataset) = try alongside {
      try CompsFile.read(sources.comps, options: sources.tableOptions)
    } do: {
      try Dataset(at: url, options: sources.tableOptions, slices: config.report.slices)
    }
    samples = try Self.samples(of: dataset, in: split)
    let days = samples.compactMap { $0.saleDay ?? $0.item.asOf }
    loaded = try LoadedPipeline(
      sources, comps: consume comps, config: config, lastDay: days.count == samples.count ? days.max() : nil)
    try SelfPricing(loaded.pipeline, runDay: loaded.asOf).check(samples, file: dataset.file.relativePath)
    aliases = loaded.pipeline.catalog.aliasTable
    keys = ComparisonKeys(aliases: aliases)
    warnings =
      dataset.warnings + unread + loaded.warnings + Self.labelWarnings(samples, outcome: outcome, in: dataset)

    var manifest = RunManifest(datasetName: dataset.name, sampleCount: samples.count)
    manifest.name = name
    manifest.commit = CheckedOutCommit.current
    manifest.codeDigest = SourceDigest.value
    manifest.config = loaded.config
    manifest.tableFlags["date-order"] = sources.tableOptions.dateOrder?.rawValue
    manifest.tableFlags["decimal-mark"] = sources.tableOptions.decimalMark?.rawValue
    manifest.tableFlags["currency"] = sources.tableOptions.currency?.description
    manifest.tableFlags["encoding"] = sources.tableOptions.encoding?.description
    manifest.outcome = outcome
    manifest.split = split
    manifest.hasSyntheticSamples = dataset.isSynthetic
    manifest.hasSyntheticComps = loaded.hasSyntheticComps
    manifest.inputs = try [RunManifest.Input(role: .labels, file: dataset.file)] + loaded.inputs
    manifest.sheetInputs = Self.sheetInputs(of: samples)
    manifest.compCount = loaded.compCount
    manifest.asOf = loaded.asOf
    let catalogs = [sources.catalog, sources.catalogOnly].compactMap(\.self)
    manifest.note(warnings, about: [dataset.file] + sources.comps + catalogs)
    self.manifest = manifest
  }

  /// What `RunFolder.write(catalog:)` stores.
  package var catalog: Data { get throws { try StoredJSON.line(loaded.pipeline.catalog) } }

  /// The record of a sample before it is appraised: its labels, what was seen of it, and its error if it has one.
  ///
  /// The sheet's garment is a label, which the pipeline never sees, with `isGarmentLabel` or where a model named one.
  func record(at position: Int, observed: ObservedSample, isGarmentLabel: Bool) -> SampleRecord {
    let sample = samples[position]
    var record = SampleRecord(sample, position: position, catalog: loaded.pipeline.catalog, keys: keys)
    record.describe(observed)
    if isGarmentLabel || observed.namesGarment { record.garmentLabel = sample.item.garment }
    if let failure = observed.failure { record.fail(because: failure) }
    return record
  }

  private static func samples(of dataset: Dataset, in split: String?) throws -> [Sample] {
    guard let split else {
      guard dataset.samples.contains(where: { SplitRoles.isHoldout($0.split) }) else {
        return dataset.samples
      }
      let open = dataset.samples.filter { !SplitRoles.isHoldout($0.split) }
      guard open.isEmpty else { return open }
      throw InputError(RunFault.onlyHoldout, file: dataset.file.relativePath)
    }
    let chosen = dataset.samples.filter { $0.split?.lowercased() == split.lowercased() }
    guard chosen.isEmpty else { return chosen }
    let known = Set(dataset.samples.compactMap(\.split)).sorted().prefix(mostSplitsListed)
    throw InputError(RunFault.emptySplit(split, known: Array(known)), file: dataset.file.relativePath)
  }

  private static func sheetInputs(of samples: [Sample]) -> [String] {
    let columns: [(name: String, isGiven: (ItemContext) -> Bool)] = [
      ("garment", { $0.garment != nil }), ("style", { $0.style != nil }),
      ("condition", { $0.condition != nil }), ("garment_score", { $0.garmentScore != nil }),
      ("visual_score", { $0.visualScore != nil }),
    ]
    return columns.filter { column in samples.indices.contains { column.isGiven(samples[$0].item) } }.map(
      \.name)
  }

  private static func labelWarnings(_ samples: [Sample], outcome: Outcome, in dataset: Dataset) -> [String] {
    let file = dataset.file.relativePath
    guard samples.contains(where: { !$0.labels.isEmpty || $0.price != nil }) else {
      return ["\(file) has no labels, so the accuracies will be empty."]
    }
    let isJudged = samples.contains { sample in
      switch outcome {
      case .brand: sample.labels[.brand] != nil
      case .price: sample.price != nil
      case .both: sample.labels[.brand] != nil && sample.price != nil
      }
    }
    guard !isJudged else { return [] }
    return [
      "\(file) lacks the labels for --outcome \(outcome.rawValue), so the bands' accuracies will be empty."
    ]
  }
}
