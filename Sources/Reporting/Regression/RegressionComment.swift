import Gate
import Judging
import ResultTables
import RunRecord
import Scoring
import Statistics
import TagPipeline

/// regression.md. Every list is capped, so that it always fits a pull-request comment.
struct RegressionComment {
  static let rowLimit = 15
  private static let commitLength = 10
  private static let longestSetting = 300

  let comparison: Comparison
  var page = Markdown()

  init(_ comparison: Comparison) {
    self.comparison = comparison
    let findings = Findings(comparison)
    page.heading("\(findings.headline)")
    page.paragraph("\(findings.gist)")
    if comparison.obstacle == nil { addChecks() }
    page.bullets(findings.notes.map { "\($0)" })
    addScope()
    guard comparison.after.count > 0 else { return }
    page.paragraph("<details><summary>Samples, bands and what differs</summary>")
    addOtherMetrics()
    addBandShares()
    addCatalogChanges()
    addSetupDifferences()
    addSamples(\.broke, title: "What broke, on any check")
    addSamples(\.fixed, title: "What was fixed, on any check")
    addDatasetChanges()
    if let agreement = comparison.agreement { add(agreement) }
    page.paragraph("</details>")
  }

  var text: String { page.text }

  private mutating func addScope() {
    let samples = NumberStyle.count(comparison.after.count, "shared sample")
    let garments = NumberStyle.count(comparison.after.groupCount, "garment")
    var sentences: [Markdown.Inline] = [
      "Compared on \(samples) (\(garments)) of “\(comparison.run.datasetName.clipped())”."
    ]
    if let detectableDrop { sentences.append(detectableDrop) }
    if let before = comparison.baseline.commit, let after = comparison.run.commit, before != after {
      let commits = [before, after].map { String($0.prefix(Self.commitLength)) }
      sentences.append("Baseline \(commits[0]), run \(commits[1]).")
    }
    if !comparison.datasetChanges.isEmpty { sentences.append("**The dataset changed too**.") }
    if comparison.run.isSynthetic { sentences.append("**The data is synthetic.**") }
    page.paragraph(Markdown.Inline(joining: sentences))
  }

  /// The checks that say something: those that did not pass, those that improved, and the scores that moved.
  private mutating func addChecks() {
    let open = [Check.Status.failed, .warned].flatMap { status in comparison.checks { $0.status == status } }
    let improved = comparison.checks(where: \.isImproved).filter { $0.status == .passed }
    let moved = comparison.checks.filter {
      $0.status == .passed && !$0.isImproved && $0.slice == nil
        && ($0.comparison?.hasMoved ?? ($0.isBetter == false))
    }
    let checks = open + improved + moved
    page.table(
      ["Check", "Result", "Baseline", "Now", "Change (95% interval)", "Broke", "Fixed"], textColumns: 2,
      rows: checks.prefix(Self.rowLimit).map(Self.row))
    if checks.count > Self.rowLimit {
      page.paragraph("regression.csv lists \(checks.count - Self.rowLimit) more.")
    }
  }

  private static func row(_ check: Check) -> [Markdown.Inline] {
    let metric = check.metric
    let result: Markdown.Inline =
      check.status == .failed ? "**failed**" : check.isImproved ? "improved" : "\(check.status.rawValue)"
    let interval = check.change.interval.map {
      " (\(metric.signedText($0.lowerBound)) to \(metric.signedText($0.upperBound)))"
    }
    let points = metric.unit == .share && check.change.value != nil ? " points" : ""
    let figures = [
      metric.text(check.baseline), metric.text(check.measured.value),
      metric.signedText(check.change.value) + points + (interval ?? ""),
      check.comparison.map { NumberStyle.count($0.broke) } ?? "",
      check.comparison.map { NumberStyle.count($0.fixed) } ?? "",
    ]
    let limit = check.limit.map { ", \(metric.text($0))" } ?? ""
    return [Markdown.Inline(check.shortTitle + limit), result] + figures.map { Markdown.Inline($0) }
  }

  private var detectableDrop: Markdown.Inline? {
    let accuracies = comparison.checks.filter { $0.slice == nil && $0.pValue != nil && $0.tolerance != nil }
    guard let check = accuracies.first(where: { $0.metric.unit == .share && $0.metric.isHigherBetter }) else {
      return nil
    }
    guard let drop = check.detectableDrop else { return "**This dataset is too small to detect any drop.**" }
    let points = NumberStyle.decimal(drop * 100, digits: 1)
    return "The smallest drop in \(check.metric.phrase) that it could tell from noise is \(points) points."
  }

  private mutating func addOtherMetrics() {
    func relativeChange(_ check: Check) -> Double {
      guard let before = check.baseline, let now = check.measured.value else { return 0 }
      return abs(now - before) / max(abs(now), abs(before))
    }
    // The one that moved most is often the cause.
    let moved = comparison.unjudgedMetrics.filter { $0.isBetter != nil }.sorted {
      relativeChange($0) > relativeChange($1)
    }
    guard !moved.isEmpty else { return }
    page.heading("Other metrics that moved, the furthest first", level: 3)
    page.table(
      ["Not judged by itself", "Baseline", "Now"],
      rows: moved.map { Self.cells($0.title, $0.metric.text($0.baseline), $0.metric.text($0.measured.value)) }
    )
  }

  private mutating func addBandShares() {
    let shares = Band.allCases.map { ($0, comparison.before.share(in: $0), comparison.after.share(in: $0)) }
    guard shares.contains(where: { _, before, after in before != after }) else { return }
    page.heading("How the bands moved", level: 3)
    page.table(
      ["Band", "Baseline's share", "Share now", "Right before", "Right now"],
      rows: shares.map { band, before, after in
        let right = [comparison.before, comparison.after].map { $0.filter { $0.band == band }.correct.value }
        let figures = ([before.value, after.value] + right).map { NumberStyle.percent($0, digits: 1) }
        return ([band.title] + figures).map { Markdown.Inline($0) }
      })
  }

  private mutating func addCatalogChanges() {
    let changes = comparison.catalogChanges
    guard !changes.isEmpty else { return }
    page.heading("Changes to the catalog", level: 3)
    page.table(
      ["Brand", "Row", "Gained", "Lost"], textColumns: 4,
      rows: changes.prefix(Self.rowLimit).map { change in
        Self.cells(change.brand, change.kind.rawValue)
          + [change.gained, change.lost].map { Markdown.Inline($0.abridged) }
      })
    if changes.count > Self.rowLimit { page.paragraph("\(changes.count - Self.rowLimit) more rows differ.") }
  }

  private mutating func addSetupDifferences() {
    guard !comparison.changes.isEmpty || comparison.verdict == .failed else { return }
    page.heading("Where to look", level: 3)
    if comparison.isReadingUnchanged {
      page.paragraph("The photos and the reader are unchanged, so the cause lies after reading.")
    }
    if comparison.setupDifferences.isEmpty {
      page.paragraph(
        """
        The settings, labels, catalog and comps are the baseline's, which leaves \
        \(comparison.run.source == .pipeline ? "the pipeline's code" : "whatever made the predictions").
        """)
    }
    page.table(
      ["Differs from the baseline", "Baseline", "Now"], textColumns: 3,
      rows: comparison.setupDifferences.prefix(Self.rowLimit).map {
        [$0.subject, $0.before, $0.after].map {
          Markdown.Inline($0?.clipped(to: Self.longestSetting) ?? NumberStyle.missing)
        }
      })
    let hidden = comparison.setupDifferences.count - Self.rowLimit
    if hidden > 0 { page.paragraph("The two run.json files differ in \(hidden) more.") }
  }

  static func cells(_ texts: String?...) -> [Markdown.Inline] {
    texts.map { Markdown.Inline($0?.clipped() ?? NumberStyle.missing) }
  }
}
