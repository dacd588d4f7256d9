import Basics
import CommandKit
import Foundation
import Reporting
import Trends

struct HistoryCommand: Command {
  static let about = About(
    "history", "Show the trends over a folder of runs: history.html, history.md and history.csv.",
    examples: ["tagbench history runs/nightly", "tagbench history runs/nightly --out site"])

  @Operand("DIR", "A folder of run folders") var runs: URL
  @Option("out", "DIR", "Write the files here, rather than beside the runs") var out: URL?

  func run() throws {
    let nights = try HistoryFolder(runs)
    let report = HistoryReport(nights)
    for (name, reason) in nights.skipped { Console.warn("left out \(name): \(reason)") }
    let folder = out ?? runs
    try ResultFolder.replace(folder, kind: "history") { try report.write(in: folder) }
    Console.result("\(report.summary)\nHistory: \(folder.appending(path: "history.html").relativePath)")
  }
}
