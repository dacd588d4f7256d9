import Basics
import Datasets
import Foundation
import TagPipeline

/// Every problem of a dataset at once.
package struct DatasetCheck {
  /// The accuracy that calibration has to confirm for a band, and how surely.
  package struct BandTarget {
    let target: Double
    let confidence: Double

    package init(target: Double, confidence: Double) {
      self.target = target
      self.confidence = confidence
    }

    /// The garments that it takes if none is wrong.
    var fewestGarments: Int { Int((log(1 - confidence) / log(target)).rounded(.up)) }
  }

  /// Only about one labelled garment in this many is tested in the high band.
  private static let garmentsPerHighBandTest = 4

  package let sampleCount: Int
  package private(set) var problems: [Problem] = []

  /// `catalog` is given the dataset, whose own catalog it may read.
  package init(
    at url: URL, options: TableOptions, namesCatalog: Bool = false,
    highBand: BandTarget,
    catalog: (Dataset) throws -> (catalog: Catalog, warnings: [String])
  ) throws {
    var rejected: [InputError] = []
    let dataset = try Dataset(at: url, options: options) { rejected.append($0) }
    sampleCount = dataset.samples.count + rejected.count
    let warnings =
      dataset.warnings + dataset.location.unreadNeighbours(namesComps: false, namesCatalog: namesCatalog)
    problems = rejected.map { Problem(.badInput, $0.description) }
    problems += warnings.map { Problem(.assumption, $0) }
    problems += PhotoCheck.problems(in: dataset.samples)
    problems += Problem.groupsAcrossSplits(in: dataset.samples)
    var brands = Catalog.builtIn
    try collect {
      let loaded = try catalog(dataset)
      brands = loaded.catalog
      return LabelCheck(samples: dataset.samples, catalog: loaded.catalog).problems
        + loaded.warnings.map { Problem(.assumption, $0) }
    }
    try collect { try Self.problems(inCompsOf: dataset, catalog: brands, options: options) }
    problems += Self.shortfall(in: dataset.samples, for: highBand)
  }

  package var errorCount: Int { problems.count(where: \.kind.isError) }

  /// The problems under their headings, then their count.
  package var summary: [String] {
    var lines: [String] = []
    for kind in Problem.Kind.allCases {
      let members = problems.filter { $0.kind == kind }
      guard !members.isEmpty else { continue }
      lines.append("\(kind.isError ? "error" : "warning"): \(kind.rawValue) (\(members.count))")
      lines += members.map { "  \($0.text)" }
      lines.append("")
    }
    let errors = errorCount.counting("error")
    let warnings = (problems.count - errorCount).counting("warning")
    return lines + ["\(sampleCount.counting("sample")): \(errors), \(warnings)."]
  }

  /// Adds the problems of a check, for which a file that cannot be read is one more problem.
  private mutating func collect(_ check: () throws -> [Problem]) throws {
    do {
      problems += try check()
    } catch let error as InputError {
      problems.append(Problem(.badInput, error.description))
    }
  }

  private static func problems(inCompsOf dataset: Dataset, catalog: Catalog, options: TableOptions) throws
    -> [Problem]
  {
    guard let url = dataset.location.compsFile else { return [] }
    var rejected: [Problem] = []
    let file = try CompsFile.read(url, options: options) {
      rejected.append(Problem(.badInput, $0.description))
    }
    if file.comps.isEmpty {
      rejected.append(Problem(.badInput, "\(url.relativePath): no comp is left to price from."))
    }
    do {
      if dataset.samples.contains(where: \.needsRunDay) {
        try file.checkLateDates(maximumAgeDays: PipelineConfig().comps.maximumAgeDays)
      }
    } catch {
      rejected.append(Problem(.badInput, error.description))
    }
    do {
      try SelfPricing(Pipeline(catalog: catalog, comps: file.comps), runDay: nil)
        .check(dataset.samples, file: dataset.file.relativePath)
    } catch {
      rejected.append(Problem(.selfPricing, error.description))
    }
    return rejected + file.warnings.map { Problem(.assumption, $0) }
  }

  private static func shortfall(in samples: [Sample], for highBand: BandTarget) -> [Problem] {
    let tested = highBand.fewestGarments
    let fewest = garmentsPerHighBandTest * tested
    let labelled = samples.filter { $0.labels[.brand] != nil || $0.price != nil }
    let count = Set(labelled.compactMap(\.group)).count + labelled.count { $0.group == nil }
    guard count < fewest else { return [] }
    let text =
      "\(count.counting("garment")) with a brand or price label. Confirming the high band takes \(tested) "
      + "in that band with none wrong, so label \(fewest) or more."
    return [Problem(.tooFew, text)]
  }
}
