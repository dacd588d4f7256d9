import Datasets
import Foundation
import RunRecord

/// Makes a run of answers that were given elsewhere.
package struct PredictionRun: RunMaker {
  private let inputs: RunInputs
  private let scorer: PredictionScorer
  private let workers: RunWorkers

  package init(_ inputs: RunInputs, scorer: PredictionScorer, workers: RunWorkers) {
    self.inputs = inputs
    self.scorer = scorer
    self.workers = workers
  }

  package var manifest: RunManifest { scorer.manifest }
  package var aliases: [String: String] { inputs.aliases }
  package var catalog: Data? { get throws { try inputs.catalog } }

  package func makeSamples(in _: RunFolder, deliver: (FinishedSample) throws -> Void) throws {
    try workers.makeSamples(
      at: manifest.positions, isSlow: { _ in false },
      work: { [scorer] position, _ in
        let record = scorer.record(at: position)
        return FinishedSample(record: record, line: try record.line())
      }, deliver: deliver)
  }

  package func details(of samples: [StoredSample]) throws -> [SampleDetail] {
    try workers.makeDetails(of: samples, from: inputs) { SampleDetail(id: $0.record.id) }
  }
}
