import Analysis
import Basics
import Foundation
import Reporting
import RunRecord

/// Writes every table and report of a run, and returns a few lines about it for standard output.
///
/// Without a baseline, an earlier comparison is removed, unless `keepsComparison` says that it still holds.
func publish(
  _ run: Run, _ extras: RunExtras, in folder: RunFolder, baseline: Run?, includePhotos: Bool,
  keepsComparison: Bool = false
) throws -> String {
  let evaluation = Evaluation(run)
  return try alongside {
    try RunTables.write(evaluation, timings: extras.timings, to: folder.url)
  } do: {
    let comparison = try baseline.map {
      try Comparison(run: run, baseline: $0, settings: run.manifest.config.gate)
    }
    if let comparison {
      try RegressionFiles.write(comparison, to: folder.url)
      try BaselineChanges(comparison, shown: extras.details).store(in: folder)
    } else if !keepsComparison {
      RegressionFiles.remove(from: folder.url)
      BaselineChanges.remove(from: folder)
    }

    let report = RunReport(
      evaluation, details: extras.details, changes: try BaselineChanges.stored(in: folder))
    try report.write(in: folder, timings: extras.timings, includePhotos: includePhotos)
    let place = "Report: \(folder.url.appending(path: "report.html").relativePath)"
    let lines = [report.summary, comparison.map(RegressionFiles.summary), place]
    return lines.compactMap(\.self).joined(separator: "\n")
  }
}
