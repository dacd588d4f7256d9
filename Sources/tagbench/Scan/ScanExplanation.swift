import Foundation
import Reporting
import ResultTables
import Runner
import TagPipeline

/// A scan as text for the terminal: what the shopper sees, then each stage that led to it.
struct ScanExplanation {
  private typealias Rows = [[String]]

  private static let listedComps = 60

  var scan: Scan
  var loaded: LoadedPipeline

  var text: String {
    let sections: [(title: String, rows: Rows)] = [
      ("The shopper sees", card), ("Text read", lines), ("Fields", fields), ("Why this brand", notes),
      ("Identification score: \(appraisal.identificationScore)", Self.rows(of: appraisal.signals)),
      ("Estimate", estimate),
      ("Pricing score: \(appraisal.estimate?.score ?? 0)", Self.rows(of: appraisal.estimate?.factors ?? [])),
      (compsTitle, comps),
    ]
    let filled = sections.filter { !$0.rows.isEmpty }
    return filled.map { "\($0.title)\n\(Self.aligned($0.rows))" }.joined(separator: "\n\n")
  }

  private var appraisal: Appraisal { scan.appraisal }

  private var card: Rows {
    let price = appraisal.shownPrice.map { (scan.card.isPriceRough ? "est. " : "") + Self.figures($0) }
    let isDemoted = appraisal.band != loaded.config.pipeline.bands.band(for: appraisal.score)
    let demotion = isDemoted ? " (high needs more confirming signals or more comps)" : ""
    let badge = "\(appraisal.band.rawValue.capitalized) · \(appraisal.score)%\(demotion)"
    let actions = scan.card.actions.map { "[\($0)]" }.joined(separator: " ")
    let headlines = [light, scan.card.title, scan.card.warning, badge, price, scan.card.priceLine].compactMap(
      \.self)
    return (headlines + scan.card.caveats + [actions]).map { [$0] }
  }

  private var light: String? {
    appraisal.advice.map {
      "\($0.light.title) (\($0.light.rawValue)): expected profit \(NumberStyle.dollars($0.expectedProfit)) on \($0.platform)"
    }
  }

  private var lines: Rows {
    let taken = scan.fieldsByLine
    let rows = scan.transcript.lines.enumerated().map { index, line in
      [String(format: "%3.0f%%", 100 * line.confidence), line.text, taken[index].map { "→ \($0)" } ?? ""]
    }
    return rows.isEmpty ? [["No text was found."]] : rows
  }

  private var fields: Rows {
    var rows = TagField.allCases.map { [$0.rawValue, appraisal.tag[$0] ?? "-"] }
    rows.append(["style", appraisal.style ?? "-"])
    if let brand = appraisal.tag.brand { rows.append(["tier", String(brand.tier)]) }
    return rows
  }

  private var notes: Rows { appraisal.tag.notes.map { [$0] } }

  private var estimate: Rows {
    guard let estimate = appraisal.estimate else { return [[reasonForNoEstimate]] }
    let dropped = CompExclusion.allCases.compactMap { exclusion in
      estimate.dropped[exclusion].map { count in "\(count) \(exclusion.rawValue)" }
    }
    var rows = [
      ["price", Self.figures(estimate.range)],
      ["match", estimate.match.rawValue],
      ["basis", estimate.basis.rawValue],
      ["kept", "\(estimate.compCount) comps"],
      ["dropped", dropped.isEmpty ? "none" : dropped.joined(separator: ", ")],
    ]
    if appraisal.advice != nil {
      let assumed = loaded.config.pipeline.shopper.assumedSellThrough
      let percent = String(format: "%.0f%%", estimate.sellThrough ?? assumed)
      rows.append(["sell-through", estimate.sellThrough == nil ? "\(percent), assumed" : percent])
    }
    if let day = scan.asOf { rows.append(["as of", day.description]) }
    return rows
  }

  private var reasonForNoEstimate: String {
    if loaded.compCount == 0 { return "None: no comps were given. Name them with --comps." }
    if appraisal.state == .noText { return "None: there is no text." }
    return "None: no query kept \(loaded.config.pipeline.estimate.minimumComps) comps."
  }

  private var compsTitle: String {
    let title = scan.isSynthetic ? "Comps (synthetic)" : "Comps"
    guard scan.comps.count > Self.listedComps else { return title }
    return "\(title): \(Self.listedComps) of \(scan.comps.count); --json has all"
  }

  private var comps: Rows {
    loaded.pipeline.comps(behind: scan.appraisal, item: scan.item, limit: Self.listedComps).map { use in
      let comp = use.comp
      let fate =
        use.exclusion.map { "dropped: \($0.rawValue)" } ?? String(format: "weight %.2f", use.weight ?? 0)
      let facts = [comp.date?.description, comp.condition?.rawValue, comp.size].map { $0 ?? "-" }
      let price = String(format: "$%.2f", comp.price)
      let name = comp.title ?? comp.id ?? ""
      return [price, comp.status.rawValue] + facts + [fate, name]
    }
  }

  private static func figures(_ range: PriceRange) -> String {
    String(format: "$%.10g ($%.10g - $%.10g)", range.middle, range.low, range.high)
  }

  private static func rows(of factors: [ScoreFactor]) -> Rows {
    factors.map { factor in
      guard let value = factor.value else { return [factor.name, "left out"] }
      return [factor.name, String(format: "%.2f × weight %.2f", value, factor.weight)]
    }
  }

  private static func onOneLine(_ text: String) -> String {
    text.split(whereSeparator: \.isNewline).joined(separator: " ")
  }

  private static func aligned(_ rows: Rows) -> String {
    let rows = rows.map { $0.map(onOneLine) }
    let widths = rows[0].indices.map { column in rows.map { $0[column].count }.max() ?? 0 }
    return rows.map { row in
      let cells = zip(row, widths).map { $0 + String(repeating: " ", count: $1 - $0.count) }
      return "  " + cells.joined(separator: "  ").replacing(/\s+$/, with: "")
    }.joined(separator: "\n")
  }
}
