import Analysis
import Basics
import Foundation
import RunRecord
import TagPipeline

/// The report on many nights: history.html, history.md, history.csv and their charts.
package struct HistoryReport {
  /// The metrics that get a line and a trend.
  static let metrics = Metric.headlines + [.ece, .errorRate]

  let name: String
  let history: History
  let week: (since: Night, change: SharedSampleChange)?
  /// The folders that were left out, and why.
  package private(set) var skipped: [(name: String, reason: String)] = []

  /// Reads the run folders in `folder`; a damaged one is left out, so that it cannot hide the others.
  package init(folder: URL) throws {
    let names = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).sorted()
    let urls = names.map { folder.appending(path: $0) }.filter { RunFolder($0).holdsRun }
    var nights: [Night] = []
    for url in Self.withoutAliases(urls) {
      do {
        let night = try NightFolder(url: url).night()
        guard night.manifest.shard == nil else {
          throw InputError("it is one shard of a run", remedy: "Join the shards with `tagbench merge`.")
        }
        nights.append(night)
      } catch let error as InputError {
        skipped.append((url.lastPathComponent, error.description))
      }
    }
    guard !nights.isEmpty else {
      let remedy =
        RunFolder(folder).holdsRun
        ? "This is itself a run: name the folder above it."
        : "Name a folder that holds the --out folders of runs."
      throw InputError(
        "no readable run folder is in here", file: folder.relativePath,
        remedy: skipped.first?.reason ?? remedy)
    }
    name = folder.standardizedFileURL.lastPathComponent
    history = try History(nights)
    do {
      week = try Self.lastWeek(of: history) { NightFolder(url: folder.appending(path: $0.name)) }
    } catch let error as InputError {
      week = nil
      skipped.append(("the last week's comparison", error.description))
    }
  }

  /// The findings in a few lines, for a terminal.
  package var summary: String {
    let trends = TrendsSection(report: self)
    return (["\(trends.title)."] + trends.findings.map(\.plain)).joined(separator: "\n")
  }

  package func write(in folder: URL) throws {
    try HistoryTable.write(history, to: folder)
    try document.write(name: "history", chartFolder: "history-charts", in: folder)
  }

  private var document: Document {
    let nights = history.nights
    let span = [nights.first, nights.last].compactMap { $0?.day?.description }.joined(separator: " to ")
    return Document(
      kind: "tagbench history", title: name, subtitle: "\(NumberStyle.count(nights.count, "run")) · \(span)",
      sections: [
        TrendsSection(report: self).section, WeekSection(report: self).section,
        NightCharts(history: history).section, NightsSection(history: history).section,
      ])
  }

  /// A link such as `latest` must not count its night twice.
  private static func withoutAliases(_ urls: [URL]) -> [URL] {
    func isLink(_ url: URL) -> Bool {
      (try? FileManager.default.destinationOfSymbolicLink(atPath: url.path)) != nil
    }
    var seen = Set<String>()
    return (urls.filter { !isLink($0) } + urls.filter(isLink)).filter {
      seen.insert($0.resolvingSymlinksInPath().path).inserted
    }
  }

  private static func lastWeek(of history: History, folder: (Night) -> NightFolder) throws
    -> (since: Night, change: SharedSampleChange)?
  {
    guard let latest = history.finished.last?.night, folder(latest).hasSamples,
      let since = history.weekAgo(among: { folder($0).hasSamples })
    else { return nil }
    return (since, try SharedSampleChange(from: folder(since).samples(), to: folder(latest).samples()))
  }
}

extension Night.Status {
  var wording: (name: String, title: String, tone: Tone, sign: String) {
    switch self {
    case .gated(.passed): ("passed", "Passed", .gain, "✓")
    case .gated(.warned): ("warned", "Warned", .doubt, "!")
    case .gated(.failed): ("failed", "Failed", .loss, "✕")
    case .gated(.notComparable): ("not_comparable", "Not comparable", .doubt, "?")
    case .ungated: ("ungated", "No gate", .neutral, "–")
    case .unfinished: ("unfinished", "Unfinished", .loss, "…")
    }
  }
}
