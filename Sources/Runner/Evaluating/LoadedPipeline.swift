import Basics
import Datasets
import Foundation
import RunRecord
import Tables
import TagPipeline

/// A pipeline, with an account of what it was made from.
package struct LoadedPipeline: Sendable {
  /// Comps count as stale when fewer than one in this many is recent.
  private static let staleRatio = 10

  package let pipeline: Pipeline
  package let config: HarnessConfig
  /// The day of pricing for items without their own.
  package let asOf: Day?
  package let compCount: Int
  package let hasSyntheticComps: Bool
  let inputs: [RunManifest.Input]
  package let warnings: [String]

  package init(_ sources: PipelineSources) throws {
    let config = try Self.config(from: sources)
    try self.init(
      sources, comps: CompsFile.read(sources.comps, options: sources.tableOptions), config: config)
  }

  /// `lastDay` is the last on which any item is priced, if each has a day of its own.
  ///
  /// Later comps are then left out, so that they cannot even teach the catalog a name.
  init(_ sources: PipelineSources, comps: consuming CompsFile, config: HarnessConfig, lastDay: Day? = nil)
    throws
  {
    self.config = config
    var warnings: [String] = []
    let (catalog, catalogInputs) = try Self.catalog(from: sources) { warnings.append($0) }
    var file = consume comps
    let newest = file.comps.lazy.compactMap(\.date).max()
    if let lastDay {
      file.comps.removeAll { $0.date ?? lastDay > lastDay }
    } else if sources.asOf == nil {
      try file.checkLateDates(maximumAgeDays: config.pipeline.comps.maximumAgeDays)
    }
    let currency = sources.tableOptions.currency?.description ?? "USD"
    pipeline =
      sources.comps.isEmpty
      ? Pipeline(catalog: catalog, config: config.pipeline, currency: currency)
      : Pipeline(catalog: catalog, comps: file.comps, config: config.pipeline, currency: currency)
    asOf = sources.asOf ?? newest.map { min($0, lastDay ?? $0) }
    compCount = file.comps.count
    hasSyntheticComps = file.isSynthetic
    inputs = try catalogInputs + sources.comps.map { try RunManifest.Input(role: .comps, file: $0) }
    self.warnings =
      warnings + file.warnings
      + Self.staleness(of: file.comps, on: lastDay == nil ? asOf : nil, under: config.pipeline.comps)
  }

  /// With `--catalog-only`, no brand is learned, and none outside it is claimed unless the config asks for that.
  static func config(from sources: PipelineSources) throws -> HarnessConfig {
    struct Given: Decodable {
      struct Brand: Decodable { var claimUnlisted: Bool? }
      var brand: Brand?
    }
    var config = HarnessConfig()
    var given: Given?
    if let json = try SettingOverride.apply(sources.settings, to: sources.config.map(JSONFile.data)) {
      let origins = [sources.config?.relativePath, sources.settings.isEmpty ? nil : "--set"]
      config = try HarnessConfig(json: json, file: origins.compactMap(\.self).joined(separator: " with "))
      given = try JSONDecoder().decode(Given.self, from: json)
    }
    if sources.catalogOnly != nil {
      config.pipeline.brand.learnFromComps = false
      config.pipeline.brand.claimUnlisted = given?.brand?.claimUnlisted ?? false
    }
    return config
  }

  private static func catalog(
    from sources: PipelineSources, warn: (String) -> Void
  ) throws -> (Catalog, [RunManifest.Input]) {
    let files = [sources.catalogOnly, sources.catalog].compactMap(\.self)
    let entries = try files.flatMap { try CatalogFile.read($0, options: sources.tableOptions, warn: warn) }
    let inputs = try files.map { try RunManifest.Input(role: .catalog, file: $0) }
    guard sources.catalogOnly == nil else { return (Catalog(entries: entries), inputs) }
    let builtIn = RunManifest.Input(role: .builtInCatalog, name: "built-in", digest: Catalog.builtIn.digest)
    return (entries.isEmpty ? .builtIn : .builtIn.adding(entries), [builtIn] + inputs)
  }

  /// A warning when the date window leaves out nearly every dated comp.
  private static func staleness(of comps: [Comp], on day: Day?, under settings: CompSettings) -> [String] {
    guard let day else { return [] }
    let ages = comps.compactMap { $0.date?.distance(to: day) }
    let recent = ages.count { (0...settings.maximumAgeDays).contains($0) }
    guard recent * staleRatio < ages.count else { return [] }
    return [
      "only \(recent) of \(ages.count) dated comps lie in the \(settings.maximumAgeDays) days up to \(day). "
        + "Check their dates, or name another day with --as-of."
    ]
  }
}

extension HarnessConfig {
  package init(file: URL) throws { try self.init(json: JSONFile.data(at: file), file: file.relativePath) }
}

extension RunManifest.Input {
  init(role: Role, file: URL) throws {
    self.init(role: role, name: file.lastPathComponent, digest: try Digest.hex(ofFile: file))
  }
}

extension Catalog {
  fileprivate var digest: String { Digest.hex(of: entries.flatMap(\.cells)) }
}

extension CatalogEntry {
  fileprivate var cells: [String] {
    let lists: [[String]] = [
      aliases, productLines, numbers.map(\.description), unconfirmedNumbers.map(\.description),
    ]
    let values: [String] = [brand, parent ?? "", tier?.description ?? ""]
    return values + lists.map { $0.joined(separator: "|") }
  }
}
