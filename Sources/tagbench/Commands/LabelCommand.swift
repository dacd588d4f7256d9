import CommandKit
import Foundation
import Labelling
import Runner

struct LabelCommand: Command {
  static let about = About(
    "label", "Label a dataset in the browser, by keyboard, from the pipeline's suggestions.",
    discussion: """
      Prints the address of a page that only this machine can open, and serves it until Ctrl-C. Each answer is \
      saved at once into the dataset's labels file. Press ? on the page for the keys.
      """,
    examples: ["tagbench label photos"])

  @Operand("DATASET", "A labels file in CSV, or a folder that holds labels.csv") var dataset: URL
  @Option("port", "N", "The port on 127.0.0.1 (default: any free one)", within: 0...65_535) var port: Int?
  @Option("seed", "N", "Decides the random order of the garments") var seed = 0
  var source = SourceFlags()
  var pipeline = PipelineFlags()
  var cache = CacheFlags()

  func run() throws {
    let inputs = try phase("Reading the inputs") {
      try LabellingServer.requireEditableLabels(in: dataset, options: pipeline.sources.tableOptions)
      return try RunInputs(dataset: dataset, split: nil, outcome: .brand, sources: pipeline.sources)
    }
    (inputs.dataset.warnings + inputs.loaded.warnings).forEach(Console.warn)
    let setup = try LabellingSetup(
      inputs: inputs, options: pipeline.sources.tableOptions,
      source: source.source(for: inputs, warn: Console.warn),
      cache: cache.cache(warn: Console.warn), deadline: source.observers.deadline, seed: seed,
      warn: Console.warn)
    let server = try phase("Opening the labels") { try LabellingServer(setup, port: UInt16(port ?? 0)) }
    Console.result(server.address)
    Console.note("Open that address. Every answer is saved at once, so Ctrl-C loses nothing.")
    withExtendedLifetime(server) { while true { pause() } }
  }
}
