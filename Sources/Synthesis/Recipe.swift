/// What to generate. The same recipe always gives the same dataset.
package struct Recipe: Sendable {
  package static let sampleCounts = 1.0...999_999
  package static let compCounts = 0.0...2_000_000
  package static let brandCounts = 0.0...10_000

  let sampleCount: Int
  let seed: Int
  let compCount: Int
  /// How many fictional brands to add in a catalog.csv.
  let brandCount: Int
  /// Whether samples hold a recorded transcript in place of a photo.
  let isText: Bool

  /// Without `comps` there are 30 a sample, within 3,000 and 500,000: enough for common brands to reach the high band.
  package init(samples: Int, seed: Int, comps: Int? = nil, brands: Int = 0, text: Bool = false) {
    sampleCount = samples
    self.seed = seed
    compCount = comps ?? min(max(30 * samples, 3_000), 500_000)
    brandCount = brands
    isText = text
  }

  /// "200 photos, 6000 comps".
  package var summary: String {
    [(sampleCount, isText ? "transcript" : "photo"), (compCount, "comp"), (brandCount, "fictional brand")]
      .filter { $0.0 > 0 }.map { "\($0) \($1)\($0 == 1 ? "" : "s")" }.joined(separator: ", ")
  }

  /// The command that follows this recipe, but for its `--out`.
  var command: String {
    "tagbench dataset generate --count \(sampleCount) --seed \(seed) --comps \(compCount)"
      + (brandCount > 0 ? " --brands \(brandCount)" : "") + (isText ? " --text" : "")
  }
}
