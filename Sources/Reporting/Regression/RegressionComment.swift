import Analysis
import Judging
import RunRecord
import Statistics
import TagPipeline

/// regression.md. Every list is capped, so that it always fits a pull-request comment.
struct RegressionComment {
  static let rowLimit = 15
  private static let commitLength = 10

  let comparison: Comparison
  var page = Markdown()

  init(_ comparison: Comparison) {
    self.comparison = comparison
    let findings = Findings(comparison)
    page.heading("\(findings.headline)")
    page.bullets(findings.reasons.map { "\($0)" })
    addScope()
    guard comparison.after.count > 0 else { return }
    addChangedMetrics()
    addBandShares()
    addCatalogChanges()
    addDetectableDrop()
    addSetupDifferences()
    addSamples(\.broke, title: "What broke")
    addSamples(\.fixed, title: "What was fixed")
    addDatasetChanges()
    if let agreement = comparison.agreement { add(agreement) }
  }

  var text: String { page.text }

  private mutating func addScope() {
    let samples = NumberStyle.count(comparison.after.count, "shared sample")
    let garments = NumberStyle.count(comparison.after.groupCount, "garment")
    var sentences: [Markdown.Inline] = [
      "Compared on \(samples) (\(garments)) of “\(comparison.run.datasetName.clipped())”, by the current labels."
    ]
    if let before = comparison.baseline.commit, let after = comparison.run.commit, before != after {
      let commits = [before, after].map { String($0.prefix(Self.commitLength)) }
      sentences.append("Baseline \(commits[0]), run \(commits[1]).")
    }
    if !comparison.datasetChanges.isEmpty { sentences.append("**The dataset changed too**; see below.") }
    if comparison.run.isSynthetic { sentences.append("**The data is synthetic.**") }
    page.paragraph(Markdown.Inline(joining: sentences))
  }

  private mutating func addChangedMetrics() {
    let overall = comparison.checks.filter { $0.slice == nil && $0.broke + $0.fixed > 0 }
    let slices = comparison.checks.filter { $0.slice != nil && $0.status != .passed }
      .sorted { $0.ruling.adjustedPValue < $1.ruling.adjustedPValue }
    let amounts = comparison.amountChecks.filter { $0.worsening != 0 }
    let checked = Set(comparison.checks.map(\.name) + comparison.amountChecks.map(\.name))
    var others = comparison.metrics.filter {
      !checked.contains($0.metric.name) && ($0.difference ?? 0) != 0
    }
    // How well the scores are calibrated moves with every answer, and is news only when nothing else moved.
    if !overall.isEmpty || !amounts.isEmpty || others.contains(where: { !$0.metric.isAboutScores }) {
      others.removeAll(where: \.metric.isAboutScores)
    }
    guard !overall.isEmpty || !amounts.isEmpty || !others.isEmpty else { return }
    page.heading("Changed metrics", level: 3)
    page.table(
      ["Check", "Result", "Baseline", "Now", "Change (95% interval)", "Broke", "Fixed"], textColumns: 2,
      rows: overall.map(Self.row) + amounts.map(Self.row) + slices.prefix(Self.rowLimit).map(Self.row))
    page.table(
      ["Not judged by itself", "Baseline", "Now"],
      rows: others.map {
        Self.cells($0.metric.title, $0.metric.text($0.before), $0.metric.text($0.after))
      })
  }

  private mutating func addBandShares() {
    let shares = comparison.bandShares
    guard shares.contains(where: { $0.before.hits != $0.after.hits || $0.before.count != $0.after.count })
    else { return }
    page.heading("How the bands moved", level: 3)
    page.table(
      ["Band", "Baseline's share", "Share now", "Right now", "Shopper loses money now"],
      rows: shares.map { band, before, after in
        let members = comparison.after.filter { $0.band == band }
        let figures = [before.value, after.value, members.correct.value, members.value(of: .lossRate)]
        return ([band.title] + figures.map { NumberStyle.percent($0, digits: 1) }).map { Markdown.Inline($0) }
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

  private static func cell(_ status: Check.Status) -> Markdown.Inline {
    status == .failed ? "**failed**" : "\(status.rawValue)"
  }

  private static func row(_ check: AmountCheck) -> [Markdown.Inline] {
    let rise = check.change.rise
    let ends = [rise.interval?.lowerBound, rise.interval?.upperBound].map { NumberStyle.signed($0) }
    let means = [check.change.meanBefore, check.change.meanAfter].map {
      Markdown.Inline(NumberStyle.decimal($0))
    }
    let change: Markdown.Inline = "\(NumberStyle.signed(rise.value)) (\(ends[0]) to \(ends[1]))"
    return [Markdown.Inline(check.title), cell(check.ruling.status)] + means + [change, "", ""]
  }

  private static func row(_ check: Check) -> [Markdown.Inline] {
    let low = check.difference.interval?.lowerBound
    let high = check.difference.interval?.upperBound
    return [
      "\(check.shortTitle)",
      cell(check.status),
      "\(NumberStyle.percent(check.before.value, digits: 1))",
      "\(NumberStyle.percent(check.after.value, digits: 1))",
      "\(NumberStyle.points(check.difference.value)) points (\(NumberStyle.points(low)) to \(NumberStyle.points(high)))",
      "\(check.broke)", "\(check.fixed)",
    ]
  }

  private mutating func addDetectableDrop() {
    let tested = comparison.checks.filter { $0.slice == nil && $0.criterion != .noError && $0.isMeasured }
    guard let first = tested.first else { return }
    func points(_ share: Double?) -> String { NumberStyle.decimal(share.map { $0 * 100 }, digits: 1) }
    guard let smallest = first.smallestDetectableDrop else {
      let garments = NumberStyle.count(first.change.groups, "garment")
      return page.paragraph(
        "**This dataset is too small to detect any drop**: with \(garments), each could be noise.")
    }
    let others = tested.dropFirst().compactMap(\.smallestDetectableDrop).min()
    let rest =
      others == nil ? "" : " The other checks need \(points(others)) or more; regression.csv has each."
    page.paragraph(
      """
      The smallest drop that this dataset could detect, telling it from noise, is **\(points(smallest)) points** \
      of \(first.name).\(rest)
      """)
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
        Self.cells($0.subject, $0.before, $0.after)
      })
    let hidden = comparison.setupDifferences.count - Self.rowLimit
    if hidden > 0 { page.paragraph("The two run.json files differ in \(hidden) more.") }
  }

  static func cells(_ texts: String?...) -> [Markdown.Inline] {
    texts.map { Markdown.Inline($0?.clipped() ?? NumberStyle.missing) }
  }
}
