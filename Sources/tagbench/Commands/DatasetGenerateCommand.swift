import Basics
import CommandKit
import Foundation
import Runner
import Synthesis

struct DatasetGenerateCommand: Command {
  static let about = About(
    "dataset generate", "Make a synthetic dataset: tag photos, labels and dated comps.",
    discussion: """
      The same flags always give the same files. Every row is marked synthetic: such data exercises the \
      harness, and says nothing about accuracy on real tags.
      """,
    examples: [
      "tagbench dataset generate --count 200 --seed 1 --out tags",
      "tagbench dataset generate --text --count 100000 --comps 500000 --brands 2000 --out large",
    ])

  @Option("out", "DIR", "A new or empty folder for the dataset") var out: URL
  @Option("count", "N", "How many samples", within: Recipe.sampleCounts) var count = 200
  @Option("seed", "S", "Another seed gives another dataset") var seed = 1
  @Option(
    "comps", "N", "How many comps (default: 30 a sample, from 3000 to 500000)", within: Recipe.compCounts)
  var comps: Int?
  @Option("brands", "N", "Add this many fictional brands, in a catalog.csv", within: Recipe.brandCounts)
  var brands = 0
  @Flag("text", "Write transcripts in place of photos") var text
  @Option("jobs", "N", "How many photos to draw at once (default: one a core)", within: 1...1024) var jobs:
    Int?
  @Flag("force", "Replace a dataset that was generated in DIR before") var force

  func run() throws {
    let recipe = Recipe(samples: count, seed: seed, comps: comps, brands: brands, text: text)
    let progress = ProgressDisplay()
    progress.start(total: count)
    do {
      defer { progress.eraseBar() }
      try DatasetGenerator(recipe).write(to: out, replacing: force, jobs: jobs ?? Cores.available) {
        progress.advance(by: 1)
      }
    }
    Console.result("Wrote a synthetic dataset to \(out.relativePath): \(recipe.summary).")
  }
}
