import Analysis
import Reporting
import RunRecord

/// Writes the tables of a run, and returns the summary for standard output.
func publish(_ run: Run, in folder: RunFolder, baseline: Run?, includePhotos: Bool) throws -> String {
  try RunTables.write(Evaluation(run), timings: folder.timings(), to: folder.url)
  return "\(run.records.count) samples; the tables are in \(folder.url.relativePath)"
}
