import Foundation
import ResultTables
import Scoring
import TagPipeline
import Trends

/// history.csv: one row a night.
enum HistoryTable {
  static func write(_ history: History, to folder: URL) throws {
    let changes = Dictionary(history.finished.map { ($0.night.name, $0.changes) }) { first, _ in first }
    let identity: [Column<PastRun>] = [
      .text("run", \.name), .text("time") { $0.manifest.time.ISO8601Format() },
      .text("status", \.status.wording.name),
      .text("commit", \.manifest.commit), .text("dataset", \.manifest.datasetName),
      .count("samples", \.manifest.sampleCount), .flag("synthetic", \.manifest.isSynthetic),
      .text("engine", \.manifest.engine),
      .text("changed") { changes[$0.name]?.map(\.kind.rawValue).joined(separator: "|") },
    ]
    let metrics: [Column<PastRun>] = Metric.reported.map { metric in
      .number(metric.name) { $0.metrics[metric]?.value }
    }
    // Columns keep their places, so the metrics that came after version 1.0.0 stand at the end.
    let earlyMetrics = Metric.reported.prefix { $0 != .rangeWidth }.count
    let shares: [Column<PastRun>] = Band.allCases.map { band in
      .number("share_\(band.rawValue)") { $0.bandShares[band] }
    }
    let thresholds: [Column<PastRun>] = Band.withThreshold.flatMap { band -> [Column<PastRun>] in
      [
        .count("threshold_\(band.rawValue)") { $0.manifest.config.pipeline.bands[band] },
        .count("recommended_\(band.rawValue)") { $0.recommended?[band] },
      ]
    }
    var columns = identity
    columns += metrics[..<earlyMetrics]
    columns += shares + thresholds
    columns += metrics[earlyMetrics...]
    try history.nights.writeCSV("history.csv", in: folder, columns: columns)
  }
}
