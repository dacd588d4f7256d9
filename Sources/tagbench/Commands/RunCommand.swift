import CommandKit
import RunRecord
import Runner

struct RunCommand: ProjectCommand {
  static let about = About(
    "run", "Run the whole pipeline on every sample, then write the tables and reports.",
    discussion: """
      A photo that cannot be read becomes an error row, and the run goes on. After Ctrl-C, a kill or a full disk, \
      the same command goes on where it stopped. Without a dataset, the nearest tagbench.json says what to run, and \
      a flag overrides it.
      """,
    examples: [
      "tagbench run datasets/sample --out runs/first",
      "tagbench run photos --engine neural --baseline runs/first --out runs/second",
      "tagbench run photos --observations phone.jsonl --name iPhone --out runs/phone",
      "tagbench run photos --shard 3/8 --out shards/3",
    ])

  var samples = DatasetFlags()
  var output = OutputFlags()
  var source = SourceFlags()
  var pipeline = PipelineFlags()
  var work = WorkFlags()
  var cache = CacheFlags()
  @Option("shard", "K/N", "Run only part K of N, for `tagbench merge` to join") var shard: RunManifest.Shard?

  func run() throws { try output.write(pipelineRun()) }

  private func pipelineRun() throws -> PipelineRun {
    let cache = try cache.cache(warn: work.warn)
    let inputs = try samples.inputs(with: pipeline.sources)
    let deadline = source.observers.deadline
    let source = try source.source(for: inputs, warn: work.warn)
    let workers = work.workers(
      observers: source.observers, deadline: deadline, cache: cache, makesThumbnails: !output.noPhotos)
    return PipelineRun(inputs, shard: shard, source: source, workers: workers)
  }
}

extension RunManifest.Shard: ArgumentValue {
  package init?(argument: String) { self.init(argument) }

  package static var expectation: String {
    "K/N, such as 3/8, with K from 1 to N and N up to \(greatestCount)"
  }
}
