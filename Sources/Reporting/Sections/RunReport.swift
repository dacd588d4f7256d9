import Basics
import Foundation
import Gate
import Insights
import ResultTables
import RunRecord
import Scoring
import TagPipeline

/// The report on one run: report.html, report.md and their charts.
package struct RunReport: Sendable {
  let evaluation: Evaluation
  /// The samples that are shown one by one.
  let details: [SampleDetail]
  let changes: BaselineChanges?
  let makeUp: RunMakeUp
  let verdict: LaunchVerdict
  let opportunities: [Opportunity]
  let suspects: [SuspectLabel]
  let untagged: UntaggedPhotos?
  let labels: LabelsSection?
  let mask: PathMask
  /// The index in `records` of each sample that has details, changed or is suspect.
  let indices: [String: Int]

  /// `catalogGain` is what `CatalogReplay` measured, if it could.
  package init(
    _ evaluation: Evaluation, details: [SampleDetail], changes: BaselineChanges?,
    catalogGain: Opportunity? = nil
  ) {
    self.evaluation = evaluation
    self.details = details
    self.changes = changes
    makeUp = RunMakeUp(evaluation)
    verdict = LaunchVerdict(evaluation)
    opportunities = Opportunity.ranked(in: evaluation, catalogGain: catalogGain)
    suspects = SuspectLabel.all(in: evaluation.run)
    untagged = UntaggedPhotos(evaluation)
    labels = AcceptedLabelCheck(evaluation).map(LabelsSection.init)

    var named = Set(details.map(\.id))
    named.formUnion(changes?.samples.map(\.before.id) ?? [])
    named.formUnion(suspects.map(\.record.id))
    indices = evaluation.run.indices(of: named)
    mask = evaluation.run.pathMask
  }

  var manifest: RunManifest { evaluation.run.manifest }
  var records: [SampleRecord] { evaluation.run.records }

  /// The first screen, for a terminal.
  package var summary: String { VerdictSection(report: self).text }

  /// `transcripts` loads the text of the records at given indices.
  package func write(
    in folder: URL, timings: [SampleTiming], includePhotos: Bool, transcripts: ([Int]) throws -> [Transcript?]
  ) throws {
    let browser = try SampleBrowser(report: self, includePhotos: includePhotos, transcripts: transcripts)
    try document(timings: timings, browser: browser).write(name: "report", chartFolder: "charts", in: folder)
    try VerdictFile(report: self).write(in: folder)
  }

  /// Writes index.html, which can be published: it names no sample, brand, slice or sale.
  package func writeAggregates(in folder: URL) throws {
    let sections = [
      VerdictSection(report: self).sectionWithoutNotices, LightSection(report: self).section,
      BandsSection(evaluation: evaluation).section, CalibrationSection(evaluation: evaluation).section,
    ]
    var page = document(of: sections)
    if folder.appending(path: "history.html").isTaken { page.companion = ("History", "history.html") }
    try page.writePage(to: folder.appending(path: "index.html"))
  }

  func document(timings: [SampleTiming], browser: SampleBrowser) -> Document {
    let sections: [@Sendable () -> Section?] = [
      { VerdictSection(report: self).section },
      { LightSection(report: self).section },
      { FixesSection(report: self).section },
      { BandsSection(evaluation: evaluation).section },
      { CalibrationSection(evaluation: evaluation).section },
      { PricingSection(evaluation: evaluation).section },
      { DriftSection(evaluation: evaluation).section },
      { CompsSection(evaluation: evaluation).section },
      { GarmentsSection(evaluation: evaluation).section },
      { SlicesSection(evaluation: evaluation).section },
      { FailuresSection(report: self).section },
      { labels?.section },
      { LatencySection(evaluation: evaluation, timings: timings).section },
      { ChangesSection(report: self).section },
      { browser.section },
    ]
    return document(of: sections.parallelMap { $0() }.compactMap(\.self))
  }

  /// A section that has nothing to show becomes one line at the end of the verdict.
  private func document(of sections: [Section]) -> Document {
    var shown = sections.filter { $0.absence == nil }
    let absent = sections.compactMap(\.absence)
    if !absent.isEmpty { shown[0].blocks += [.heading("Not in this report")] + absent }
    return Document(
      kind: "tagbench report",
      title: (manifest.name ?? manifest.datasetName) + (manifest.isSynthetic ? " (synthetic)" : ""),
      subtitle: provenance, sections: shown)
  }

  func mention(_ id: String) -> Cell { Cell(mask.id(id), style: .sample) }

  /// One of these samples, and if possible one that can be opened.
  func example(among ids: [String]) -> Cell {
    let candidates = Set(ids)
    let shown = details.first { candidates.contains($0.id) }
    return (shown?.id ?? ids.first).map(mention) ?? Cell("")
  }

  private var provenance: String {
    [
      manifest.time.utcMinute, NumberStyle.count(records.count, "sample"),
      manifest.split.map { "split \($0)" },
      manifest.engine.map { manifest.wasReadElsewhere ? "recorded observations" : "\($0) engine" },
      manifest.garmentModel.map { "\($0) garment model" }, manifest.shortCommit,
      "tagbench \(manifest.tagbenchVersion)",
    ].compactMap(\.self).joined(separator: " · ")
  }
}

extension Date {
  /// "2026-03-31 02:15 UTC".
  var utcMinute: String {
    let minute = ISO8601Format().prefix("YYYY-MM-DDThh:mm".count)
    return minute.replacing("T", with: " ") + " UTC"
  }
}

extension Outcome {
  /// What "right" means, as words that follow "when".
  var meaning: String {
    switch self {
    case .brand: "it names the labelled brand"
    case .price: "the sale lies in its range"
    case .both: "it names the labelled brand and the sale lies in its range"
    }
  }

  /// How to supply the labels that it needs.
  var missingLabels: Prose {
    switch self {
    case .brand: "Fill the dataset's `brand` column."
    case .price: "Fill the dataset's `price` column."
    case .both: "Fill the dataset's `brand` and `price` columns."
    }
  }
}
