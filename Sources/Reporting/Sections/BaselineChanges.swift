import Analysis
import Basics
import Foundation
import RunRecord

/// What the report shows of a comparison. It stays in the run folder, so that `report` needs no baseline.
package struct BaselineChanges: Codable, Sendable {
  struct Movement: Codable, Sendable {
    var metric: String
    var before: Double?
    var after: Double?
  }

  struct Sample: Codable, Sendable {
    /// The baseline's answers, with the run's labels.
    var before: SampleRecord
    var isBroken: Bool
    var isFixed: Bool
  }

  /// How many of the samples that broke are listed, and as many of the fixed.
  static let listedSamples = 40
  private static let currentFormatVersion = 1

  private var formatVersion = currentFormatVersion
  var verdict: Comparison.Verdict
  var headline: String
  var reasons: [String]
  var baselineName: String
  var baselineTime: Date
  var sharedSamples: Int
  var movements: [Movement]
  var brokenCount: Int
  /// The samples that got better and in no way worse.
  var fixedCount: Int
  /// Those that are listed, and any other that the report shows.
  var samples: [Sample]

  package init(_ comparison: Comparison, shown: [SampleDetail]) {
    let findings = Findings(comparison)
    (verdict, headline, reasons) = (comparison.verdict, findings.headline, findings.reasons)
    (baselineName, baselineTime) = (comparison.baseline.datasetName, comparison.baseline.time)
    sharedSamples = comparison.after.count
    movements = comparison.metrics.map {
      Movement(metric: $0.metric.rawValue, before: $0.before.value, after: $0.after.value)
    }
    let (broken, fixed) = (
      comparison.changes.filter { !$0.broke.isEmpty }, comparison.changes.filter(\.broke.isEmpty)
    )
    (brokenCount, fixedCount) = (broken.count, fixed.count)
    let shownIDs = Set(shown.map(\.id))
    samples = [broken, fixed].flatMap { changes in
      let others = changes.filter { !shownIDs.contains($0.after.id) }
      let pictured = changes.filter { shownIDs.contains($0.after.id) }
      return (pictured + others.prefix(max(0, Self.listedSamples - pictured.count))).map {
        Sample(before: $0.before, isBroken: !$0.broke.isEmpty, isFixed: !$0.fixed.isEmpty)
      }
    }
  }

  /// The changes that an earlier report on this run showed, if any.
  package static func stored(in folder: RunFolder) throws -> BaselineChanges? {
    let file = file(in: folder)
    guard let data = try? Data(contentsOf: file) else { return nil }
    guard let changes = try? StoredJSON.decode(Self.self, from: data),
      changes.formatVersion <= currentFormatVersion
    else {
      throw InputError(
        "the file is damaged, or from a newer tagbench", file: file.relativePath,
        remedy: "Pass --baseline to compare again, or remove the file.")
    }
    return changes
  }

  package func store(in folder: RunFolder) throws {
    try AtomicFile.write(StoredJSON.line(self), to: Self.file(in: folder))
  }

  package static func remove(from folder: RunFolder) { unlink(file(in: folder).path) }

  func change(in metric: Metric) -> Cell? {
    movements.first { $0.metric == metric.rawValue }.flatMap {
      .change(in: metric, from: $0.before, to: $0.after)
    }
  }

  private static func file(in folder: RunFolder) -> URL {
    folder.detailsFolder.appending(path: "baseline.json")
  }
}
