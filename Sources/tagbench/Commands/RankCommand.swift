import Basics
import CommandKit
import Foundation
import Reporting
import RunRecord
import Trends

struct RankCommand: Command {
  private static let runCounts = 2...20

  static let about = About(
    "rank", "Set several runs side by side on their shared garments, to choose a model.",
    discussion: """
      A run's rank on a metric is 1 plus the number of runs that beat it significantly, so runs that the data \
      cannot tell apart share a rank. The first run's labels judge all. The status is 3 when no sample is shared.
      """,
    examples: ["tagbench rank runs/tesseract runs/neural runs/phone --out ranking"])

  @Operand("RUN", "The finished runs, each under its --name or else its folder's") var runs: [URL]
  @Option("out", "DIR", "Where to write ranking.html, ranking.md, ranking.csv and differences.csv")
  var out: URL

  func run() throws {
    guard Self.runCounts.contains(runs.count) else {
      throw UsageError("Name from \(Self.runCounts.lowerBound) to \(Self.runCounts.upperBound) runs.")
    }
    var entries: [Ranking.Entry] = []
    var names: [String] = []
    for folder in runs.map(RunFolder.init) {
      let run = try folder.loadWhole()
      let wanted = run.manifest.name ?? folder.url.standardizedFileURL.lastPathComponent
      let name = Self.unusedName(wanted, among: names)
      names.append(name)
      entries.append(Ranking.Entry(name: name, run: run, timings: try folder.timings()))
    }
    guard Set(entries.map(\.run.manifest.currency)).count == 1 else {
      Console.note("The runs' prices are in different currencies. Make them with the same --currency.")
      throw ExitStatus.notComparable
    }
    guard let ranking = Ranking(entries) else {
      Console.note("No sample is in every run. Rank runs of one dataset.")
      throw ExitStatus.notComparable
    }
    let report = RankingReport(ranking)
    try ResultFolder.replace(out, kind: "ranking") { try report.write(in: out) }
    Console.result("\(report.summary)\nRanking: \(out.appending(path: "ranking.html").relativePath)")
  }

  private static func unusedName(_ name: String, among taken: [String]) -> String {
    let candidates = [name] + (2...runCounts.upperBound).map { "\(name) (\($0))" }
    return candidates.first { !taken.contains($0) } ?? name
  }
}
