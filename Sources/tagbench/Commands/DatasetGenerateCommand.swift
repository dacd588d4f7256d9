import Basics
import CommandKit
import Foundation
import Synthesis
import Workers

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
      "tagbench dataset generate --count 0 --garments 20 --out inventory",
      "tagbench dataset generate --observations --out phone",
    ])

  @Option("out", "DIR", "A new or empty folder for the dataset") var out: URL
  @Option(
    "count", "N", "How many samples (default: 200, or 3000 with --observations)", within: Recipe.sampleCounts)
  var count: Int?
  @Option(
    "garments", "N", "Add this many samples of four photos: neck tag, care tag, whole view and fabric",
    within: Recipe.garmentCounts)
  var garments = 0
  @Option("seed", "S", "Another seed gives another dataset") var seed = 1
  @Option(
    "comps", "N", "How many comps (default: 30 a sample or 5 with --observations, from 3000 to 500000)",
    within: Recipe.compCounts)
  var comps: Int?
  @Option("brands", "N", "Add this many fictional brands, in a catalog.csv", within: Recipe.brandCounts)
  var brands = 0
  @Flag("text", "Write transcripts in place of photos") var text
  @Flag("observations", "Write what a phone would see, in observations.jsonl, in place of photos")
  var observations
  @Option("jobs", "N", "How many photos to draw at once (default: one a core)", within: 1...1024)
  var jobs: Int?
  @Flag("force", "Replace a dataset that was generated in DIR before") var force

  func run() throws {
    let recipe = try recipe()
    let generator = DatasetGenerator(recipe)
    let folder = try DatasetFolder(claiming: out, for: recipe, replacing: force)

    let progress = ProgressDisplay()
    progress.start(total: recipe.rowCount)
    do {
      defer { progress.eraseBar() }
      try generator.writeShots(to: folder, jobs: jobs ?? Cores.available) { progress.advance(by: 1) }
    }
    try phase("Writing the comps and labels") { try generator.writeTables(to: folder) }
    Console.result("Wrote a synthetic dataset to \(out.relativePath): \(recipe.summary).")
  }

  private var form: Recipe.Form {
    if observations { return .observation }
    return text ? .transcript : .photo
  }

  private func recipe() throws(UsageError) -> Recipe {
    if text, observations || garments > 0 {
      throw UsageError(
        "--text writes one transcript a sample. Leave out --text, or --observations and --garments.")
    }
    let recipe = Recipe(
      samples: count ?? form.usualCount, garments: garments, seed: seed, comps: comps, brands: brands,
      form: form)
    guard recipe.rowCount > 0 else {
      throw UsageError("--count 0 leaves no sample. Give a --count of 1 or more, or add --garments.")
    }
    return recipe
  }
}
