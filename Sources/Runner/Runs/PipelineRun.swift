import Basics
import Datasets
import Foundation
import RunRecord
import TagReading
import Transcript

/// Takes each sample of a dataset, or of one shard of it, through the whole pipeline.
package struct PipelineRun: RunMaker {
  package let manifest: RunManifest
  private let inputs: RunInputs
  private let evaluator: SampleEvaluator
  private let engineDigest: String
  private let workshop: Workshop

  /// Throws `EngineUnavailable` if the engine is not installed.
  package init(_ inputs: RunInputs, shard: RunManifest.Shard?, reader: ReaderSettings, workshop: Workshop)
    throws
  {
    let components = try reader.engine.components(models: reader.models, digest: Digest.hex(ofFile:))
    var manifest = inputs.manifest
    manifest.shard = shard
    if inputs.samples.contains(where: { $0.image != nil }) {
      manifest.engine = reader.engine.rawValue
      manifest.components = components
    }
    self.manifest = manifest
    self.inputs = inputs
    self.workshop = workshop
    evaluator = SampleEvaluator(inputs)
    engineDigest = Digest.hex(of: [reader.engine.rawValue] + components.sorted(by: <).flatMap { [$0, $1] })
  }

  package var aliases: [String: String] { inputs.aliases }

  package func makeSamples(in folder: RunFolder, deliver: (FinishedSample) throws -> Void) throws {
    let journal = Journal(in: folder.url, warn: workshop.warn)
    defer { journal.close() }
    let transcriber = Transcriber(engineDigest: engineDigest, cache: workshop.cache, journal: journal)
    let (samples, evaluator) = (inputs.samples, evaluator)
    try workshop.makeSamples(
      at: manifest.positions, isSlow: { samples[$0].image != nil },
      work: { position, reader in
        try evaluator.finish(at: position, reading: transcriber.transcribe(samples[position], with: reader))
      }, deliver: deliver)
  }

  package func details(of run: Run, in folder: RunFolder, baseline: Run?) throws -> [SampleDetail] {
    let places = run.shownPlaces(baseline: baseline)
    let (transcripts, evaluator) = (try folder.transcripts(at: places), evaluator)
    return try workshop.makeDetails(at: places, in: run, samples: inputs.samples, engineDigest: engineDigest)
    {
      evaluator.detail(at: $1.position, transcript: transcripts[$0])
    }
  }
}

extension SampleEvaluator {
  fileprivate func finish(at position: Int, reading: Transcriber.Outcome) throws -> FinishedSample {
    var (record, timing) = evaluate(at: position, input: reading.transcript, photoDigest: reading.photoDigest)
    timing.read = reading.milliseconds
    timing.isCached = reading.isReused
    return FinishedSample(
      record: record, line: try record.line(with: try? reading.transcript.get()), timing: timing)
  }
}
