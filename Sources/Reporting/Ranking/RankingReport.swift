import Basics
import Foundation
import ResultTables
import Scoring
import Statistics
import Trends

/// The page to choose a model from: ranking.html, ranking.md and their tables.
package struct RankingReport {
  private static let mostDisagreements = 60
  /// The first of these that tells the candidates apart orders them on the page; failing that, any that does.
  private static let leadingMetrics: [Metric] = [
    .readRate, .brandAccuracy, .garmentAccuracy, .bandScore, .rangeScore,
  ]

  private let ranking: Ranking
  private let leading: Standing?
  /// The candidates' indices in the ranking, the best first.
  private let order: [Int]

  package init(_ ranking: Ranking) {
    self.ranking = ranking
    let preferred = Self.leadingMetrics.compactMap { ranking[$0] }
    let leading = (preferred + ranking.standings).first(where: \.tellsAnyApart) ?? preferred.first
    self.leading = leading
    func key(_ index: Int) -> (Int, Double, Int) {
      let value = leading?.estimates[index].value ?? 0
      return (leading?.ranks[index] ?? .max, leading?.metric.isHigherBetter == true ? -value : value, index)
    }
    order = ranking.candidates.indices.sorted { key($0) < key($1) }
  }

  /// The conclusion in a few lines, for a terminal.
  package var summary: String { (["\(conclusion)."] + findings.map(\.plain)).joined(separator: "\n") }

  package func write(in folder: URL) throws {
    let disagreements = ranking.disagreements
    try RankingTables.write(ranking, disagreements: disagreements, to: folder)
    let isSynthetic = ranking.candidates.contains(where: \.manifest.isSynthetic)
    let first = ranking.candidates[0]
    let garments = NumberStyle.count(first.cohort.groupCount, "shared garment")
    let document = Document(
      kind: "tagbench ranking", title: first.manifest.datasetName + (isSynthetic ? " (synthetic)" : ""),
      subtitle: "\(NumberStyle.count(order.count, "run")) · \(garments)",
      sections: [standings, differences(disagreements)])
    try document.write(name: "ranking", chartFolder: "ranking-charts", in: folder)
  }

  private var names: [String] { order.map { ranking.candidates[$0].name } }

  private func names(ranked isWanted: (Int) -> Bool, in standing: Standing) -> [String] {
    order.filter { standing.ranks[$0].map(isWanted) == true }.map { ranking.candidates[$0].name }
  }

  private var leaders: [String] { leading.map { names(ranked: { $0 == 1 }, in: $0) } ?? [] }

  private var conclusion: String {
    guard let leading else { return "No label to rank by" }
    let subject = leading.metric.phrase
    guard leading.tellsAnyApart else {
      return "The data cannot tell \(leaders.listed()) apart on any measure"
    }
    return "\(leaders.listed()) \(leaders.count == 1 ? "is" : "are") best on \(subject)"
  }

  private var findings: [Prose] {
    guard let leading else { return ["Fill in the dataset's labels, and make the runs again."] }
    let figures = order.map {
      "\(ranking.candidates[$0].name) \(leading.metric.text(leading.estimates[$0].value))"
    }
    func measures(where holds: (Standing) -> Bool) -> String? {
      let titles = ranking.standings.filter(holds).map(\.metric.title)
      return titles.isEmpty ? nil : titles.joined(separator: "; ")
    }
    let wins = measures { $0.ranks[order[0]] == 1 && $0.tellsAnyApart }
    let losses = measures { ($0.ranks[order[0]] ?? 1) > 1 }
    return [
      "\(leading.metric.title): \(figures.joined(separator: ", ")).",
      Prose(sentences: [
        wins.map { "\(names[0]) is ahead of another run on: \($0)." },
        losses.map { "\(names[0]) is beaten on: \($0)." } ?? "No run beats \(names[0]) on any measure.",
      ]),
    ]
  }

  private var standings: Section {
    let differing = ranking.standings.filter(\.tellsAnyApart)
    let rows = (differing + ranking.standings.filter { !$0.tellsAnyApart }).map { standing in
      [Cell(standing.metric.title)] + order.map { cell(of: $0, in: standing) }
    }
    let times = order.map { index in
      let time = ranking.candidates[index].millisecondsForPhoto
      return Cell(
        time.map { "\(NumberStyle.decimal($0, digits: 0)) ms" } ?? NumberStyle.missing, style: .number)
    }
    let table = ReportTable(
      title: "Ranks", columns: ["Measure"] + names, rows: rows + [[Cell("Median time for a photo")] + times],
      visibleRows: .max)
    let method: Prose = """
      A rank is 1 plus the number of runs that are significantly better, by tests paired by garment and corrected \
      for the number of pairs. Equal ranks mean that these garments cannot tell the runs apart. The range beside a \
      figure is its 95% interval. Times come from wherever each run was made.
      """
    var blocks = [Block.headline(leaders.count == 1 ? .gain : .doubt, title: conclusion, findings)]
    blocks.append(notices: notices)
    return Section("Ranking", blocks + [.table(table), .footnote(method)])
  }

  private func cell(of index: Int, in standing: Standing) -> Cell {
    guard let rank = standing.ranks[index] else { return Cell(NumberStyle.missing, style: .number) }
    var cell = Cell.estimate(standing.estimates[index], of: standing.metric)
    cell.text = "#\(rank) · \(cell.text)"
    if standing.tellsAnyApart { cell.tone = rank == 1 ? .gain : .loss }
    return cell
  }

  private var notices: [Prose] {
    let partial: [Prose] = ranking.candidates.filter { $0.leftOut > 0 }.map {
      "\($0.leftOut, "sample") of \($0.name) are not in every run, and are left out."
    }
    let relabelled: Prose = """
      The runs' labels differ on \(ranking.relabelledCount, "sample"). Those of \(ranking.candidates[0].name) judge all.
      """
    return partial + (ranking.relabelledCount > 0 ? [relabelled] : [])
  }

  private func differences(_ all: [Disagreement]) -> Section {
    let title = "Fields that differ"
    guard !all.isEmpty else {
      return Section(
        title, [.empty("None", remedy: "Every labelled field is right in all runs or in none.")])
    }
    let shown = all.prefix(Self.mostDisagreements)
    let mask = PathMask(ids: shown.map(\.id))
    let rows = shown.map { disagreement in
      let answers = order.map { disagreement.answers[$0] }.map { answer in
        guard let isRight = answer.isRight else { return Cell(NumberStyle.missing) }
        let tone: Tone = isRight ? .gain : .loss
        return Cell("\(tone.sign) \((answer.text ?? "no answer").clipped())", tone: tone)
      }
      return [Cell(mask.id(disagreement.id)), Cell(disagreement.column), Cell(disagreement.label.clipped())]
        + answers
    }
    let note = Prose(sentences: [
      .omission(showing: shown.count, of: all.count), "differences.csv holds them all.",
    ])
    return Section(
      title,
      [
        .table(ReportTable(title: title, columns: ["Sample", "Field", "Label"] + names, rows: rows)),
        .footnote(note),
      ])
  }
}
