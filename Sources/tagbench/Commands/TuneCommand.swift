import Basics
import Calibration
import CommandKit
import Foundation
import Reporting
import Runner

struct TuneCommand: ProjectCommand {
  private static let pauseBetweenNotes = Duration.seconds(3)

  static let about = About(
    "tune", "Search the pipeline's settings, and recommend a config only if it is significantly better.",
    discussion: """
      It searches on the split named tuning, train or calibration, one setting at a time, for the gate's own scores. \
      The one winner is then tested on the validation or test split. Each photo is read once, and the holdout never.
      """,
    examples: [
      "tagbench tune backtest --out tuning", "tagbench tune photos --observations phone.jsonl --out tuning",
    ])

  var samples = DatasetFlags()
  @Option("out", "DIR", "Where to write config.json, tuning.html, tuning.md and trials.csv") var out: URL
  var source = SourceFlags()
  var pipeline = PipelineFlags()
  var work = WorkFlags()
  var cache = CacheFlags()
  @Flag("no-photos", "Accepted as for run; tune writes no photo") var noPhotos

  func run() throws {
    guard samples.split == nil else {
      throw UsageError("tune needs the tuning and the validation split together, so leave out --split.")
    }
    let cache = try cache.cache(warn: work.warn)
    let inputs = try samples.inputs(with: pipeline.sources)
    let split = TuningSplit(samples: inputs.samples.map { ($0.id, $0.group, $0.split) })
    let deadline = source.observers.deadline
    let source = try source.source(for: inputs, warn: work.warn)
    let workers = work.workers(
      observers: source.observers, deadline: deadline, cache: cache, makesThumbnails: false)
    let replay = try Replay(of: split.tuning + split.validation, in: inputs, source: source, workers: workers)

    var lastNote = ContinuousClock.now
    let result = try TuningResult(
      manifest: replay.manifest, aliases: inputs.aliases, split: split, jobs: work.jobs ?? Cores.available,
      replay: replay.records(at:under:)
    ) { progress in
      guard lastNote.duration(to: .now) >= Self.pauseBetweenNotes else { return }
      lastNote = .now
      Console.note(progress)
    }
    let report = TuningReport(result)
    try ResultFolder.replace(out, kind: "tuning") { try report.write(in: out) }
    Console.result("\(report.summary)\n\nReport: \(out.appending(path: "tuning.html").relativePath)")
  }
}
