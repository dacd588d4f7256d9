import Basics
import Foundation
import RunRecord
import Scoring
import Statistics

/// The history of the run folders inside one folder.
package struct HistoryFolder: Sendable {
  /// The latest night against the one of a week before.
  package typealias Week = (since: PastRun, change: SharedSampleChange)

  package let name: String
  package let history: History
  package let week: Week?
  /// The folders that were left out, and why.
  package private(set) var skipped: [(name: String, reason: String)] = []

  /// A damaged run folder is left out, so that it cannot hide the others.
  package init(_ folder: URL) throws {
    let names = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).sorted()
    let urls = names.map { folder.appending(path: $0) }.filter { RunFolder($0).holdsRun }
    var nights: [PastRun] = []
    for url in Self.withoutAliases(urls) {
      do {
        nights.append(try PastRun(in: RunFolder(url)))
      } catch let error as InputError {
        skipped.append((url.lastPathComponent, error.description))
      }
    }
    guard !nights.isEmpty else {
      throw InputError(
        HistoryFault.noReadableRun(
          firstReason: skipped.first?.reason, isItselfARun: RunFolder(folder).holdsRun),
        file: folder.relativePath)
    }

    name = folder.standardizedFileURL.lastPathComponent
    history = try History(nights)
    do {
      week = try Self.lastWeek(of: history) { RunFolder(folder.appending(path: $0.name)) }
    } catch let error as InputError {
      week = nil
      skipped.append(("the last week's comparison", error.description))
    }
  }

  /// A link such as `latest` must not count its night twice.
  private static func withoutAliases(_ urls: [URL]) -> [URL] {
    func isLink(_ url: URL) -> Bool {
      (try? FileManager.default.destinationOfSymbolicLink(atPath: url.path)) != nil
    }
    var seen = Set<String>()
    let linksLast = urls.filter { !isLink($0) } + urls.filter(isLink)
    return linksLast.filter {
      seen.insert($0.resolvingSymlinksInPath().path).inserted
    }
  }

  private static func lastWeek(of history: History, folder: (PastRun) -> RunFolder) throws -> Week? {
    guard let latest = history.finished.last?.night, folder(latest).holdsSamples,
      let since = history.weekAgo(among: { folder($0).holdsSamples })
    else { return nil }
    let after = try folder(latest).pastRun()
    let change = try SharedSampleChange(from: folder(since).pastRun(aliases: after.aliases), to: after)
    return (since, change)
  }
}

extension PastRun {
  fileprivate init(in folder: RunFolder) throws {
    self.init(name: folder.url.lastPathComponent, manifest: try folder.manifest())
    guard manifest.shard == nil else {
      throw InputError(HistoryFault.shard)
    }
    guard manifest.complete else { return }
    status = try folder.verdict().map(Status.gated) ?? .ungated
    let summary = try folder.summary()
    for metric in Metric.reported {
      metrics[metric] = summary.metrics[metric.name].flatMap { Estimate($0, of: metric) }
    }
    bandShares = summary.bandShares.filter { (0...1).contains($0.value) }
    recommended = try folder.calibratedConfig()?.pipeline.bands
  }
}

extension Estimate {
  /// More than any real value of a metric that is not a share.
  private static let greatestAmount = 1e9

  /// `nil` for a value that the metric cannot take.
  fileprivate init?(_ figure: RunSummary.Figure, of metric: Metric) {
    let possible =
      metric.isProportion || metric.isAboutScores ? 0...1 : -Self.greatestAmount...Self.greatestAmount
    guard possible.contains(figure.value) else { return nil }
    let ends = [figure.low, figure.high].compactMap(\.self).filter(possible.contains).sorted()
    self.init(value: figure.value, interval: ends.count == 2 ? ends[0]...ends[1] : nil, count: figure.count)
  }
}
