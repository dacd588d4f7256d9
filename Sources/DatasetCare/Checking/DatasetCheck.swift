import Basics
import Datasets
import Foundation
import TagPipeline

/// Every problem of a dataset at once.
package struct DatasetCheck {
  /// The accuracy that calibration has to prove for a band, and how surely.
  package struct Proof {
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
  package private(set) var findings: [Finding] = []

  /// `catalog` is given the dataset, whose own catalog it may read.
  package init(
    at url: URL, options: TableOptions, namesCatalog: Bool = false,
    highBand: Proof,
    catalog: (Dataset) throws -> (catalog: Catalog, warnings: [String])
  ) throws {
    var rejected: [InputError] = []
    let dataset = try Dataset(at: url, options: options) { rejected.append($0) }
    sampleCount = dataset.samples.count + rejected.count
    let warnings = dataset.warnings + dataset.unreadNeighbours(namesComps: false, namesCatalog: namesCatalog)
    findings = rejected.map { Finding(.badInput, $0.description) }
    findings += warnings.map { Finding(.assumption, $0) }
    findings += try PhotoCheck.findings(in: dataset.samples)
    findings += Finding.groupsAcrossSplits(in: dataset.samples)
    var brands = Catalog.builtIn
    try collect {
      let loaded = try catalog(dataset)
      brands = loaded.catalog
      return LabelCheck(samples: dataset.samples, catalog: loaded.catalog).findings
        + loaded.warnings.map { Finding(.assumption, $0) }
    }
    try collect { try Self.findings(inCompsOf: dataset, catalog: brands, options: options) }
    findings += Self.shortfall(in: dataset.samples, for: highBand)
  }

  package var errorCount: Int { findings.count(where: \.kind.isError) }

  /// The findings under their headings, then their count.
  package var summary: [String] {
    var lines: [String] = []
    for kind in Finding.Kind.allCases {
      let members = findings.filter { $0.kind == kind }
      guard !members.isEmpty else { continue }
      lines.append("\(kind.isError ? "error" : "warning"): \(kind.rawValue) (\(members.count))")
      lines += members.map { "  \($0.text)" }
      lines.append("")
    }
    let errors = errorCount.counting("error")
    let warnings = (findings.count - errorCount).counting("warning")
    return lines + ["\(sampleCount.counting("sample")): \(errors), \(warnings)."]
  }

  /// Adds the findings of a check, for which a file that cannot be read is one more finding.
  private mutating func collect(_ check: () throws -> [Finding]) throws {
    do {
      findings += try check()
    } catch let error as InputError {
      findings.append(Finding(.badInput, error.description))
    }
  }

  private static func findings(inCompsOf dataset: Dataset, catalog: Catalog, options: TableOptions) throws
    -> [Finding]
  {
    guard let url = dataset.compsFile else { return [] }
    var rejected: [Finding] = []
    let file = try CompsFile.read(url, options: options) {
      rejected.append(Finding(.badInput, $0.description))
    }
    if file.comps.isEmpty {
      rejected.append(Finding(.badInput, "\(url.relativePath): no comp is left to price from."))
    }
    do {
      if dataset.samples.contains(where: \.needsRunDay) {
        try file.checkLateDates(maximumAgeDays: PipelineConfig().comps.maximumAgeDays)
      }
    } catch {
      rejected.append(Finding(.badInput, error.description))
    }
    do {
      try SelfPricing(Pipeline(catalog: catalog, comps: file.comps), runDay: nil)
        .check(dataset.samples, file: dataset.file.relativePath)
    } catch {
      rejected.append(Finding(.selfPricing, error.description))
    }
    return rejected + file.warnings.map { Finding(.assumption, $0) }
  }

  private static func shortfall(in samples: [Sample], for highBand: Proof) -> [Finding] {
    let proof = highBand.fewestGarments
    let fewest = garmentsPerHighBandTest * proof
    let labelled = samples.filter { $0.labels[.brand] != nil || $0.price != nil }
    let count = Set(labelled.compactMap(\.group)).count + labelled.count { $0.group == nil }
    guard count < fewest else { return [] }
    let text =
      "\(count.counting("garment")) with a brand or price label. Proving the high band takes \(proof) "
      + "in that band with none wrong, so label \(fewest) or more."
    return [Finding(.tooFew, text)]
  }
}
