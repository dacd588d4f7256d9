import Basics
import Judging
import RunRecord
import Scoring
import TagPipeline

/// Measures what adding the missing brands to the catalog would gain, by reading the stored tag texts again.
package enum CatalogReplay {
  /// Of more samples than this, an even spread is replayed.
  private static let mostReplayed = 1000

  /// `nil` where no brand is missing, or the run kept no catalog. `transcripts` loads the text of given records.
  package static func gain(in evaluation: Evaluation, transcripts: ([Int]) throws -> [Transcript?]) throws
    -> Opportunity?
  {
    let run = evaluation.run
    let missing = run.records.indices.filter { run.records[$0].failure == .brandNotInCatalog }
    guard !missing.isEmpty, let stored = run.catalog,
      let catalog = try? StoredJSON.decode(Catalog.self, from: stored)
    else { return nil }
    let names = Set(missing.compactMap { run.records[$0].labels[.brand]?.values.first })
    let extended = catalog.adding(names.sorted().map { CatalogEntry(brand: $0) })
    let before = Pipeline(catalog: catalog, config: run.manifest.config.pipeline)
    let after = Pipeline(catalog: extended, config: run.manifest.config.pipeline)
    let keys = ComparisonKeys(aliases: run.aliases)

    /// How many of these samples the new names would change, by `counts`.
    func changed(among indices: [Int], counts: @Sendable (_ isRight: (Pipeline) -> Bool) -> Bool) throws
      -> Double
    {
      // By id, so that the choice does not depend on the dataset's order.
      let sorted = indices.sorted { run.records[$0].id < run.records[$1].id }
      let size = min(sorted.count, mostReplayed)
      let chosen = (0..<size).map { sorted[$0 * sorted.count / size] }
      let replayed = try Array(zip(chosen, transcripts(chosen))).parallelMap { index, transcript in
        guard let transcript, let label = run.records[index].labels[.brand] else { return false }
        return counts {
          label.accepts($0.appraise(transcript).tag[.brand].map { keys.answer($0, for: .brand) })
        }
      }
      return size == 0 ? 0 : Double(replayed.count { $0 }) * Double(sorted.count) / Double(size)
    }
    // A new name can also capture a tag that was right.
    let right = run.records.indices.filter { run.records[$0].isRight(.brand) == true }
    let fixed = try changed(among: missing) { isRight in isRight(after) }
    let broken = try changed(among: right) { isRight in !isRight(after) && isRight(before) }
    return Opportunity(
      cause: .brandNotInCatalog, ids: missing.map { run.records[$0].id }, metric: .brandAccuracy,
      gain: (fixed - broken) / Double(evaluation[.brandAccuracy].count), isMeasured: true)
  }
}
