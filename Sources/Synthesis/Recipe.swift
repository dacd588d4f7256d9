import Datasets

/// What to generate. The same recipe always gives the same dataset.
package struct Recipe: Sendable {
  /// What a sample holds for the pipeline to read.
  package enum Form: String, Sendable {
    case photo
    case transcript
    /// What a phone's reader and image models saw, in observations.jsonl.
    case observation = "observed sample"

    /// Enough observed samples for `calibrate` to confirm thresholds, and few enough photos to draw in a minute.
    package var usualCount: Int { self == .observation ? 3_000 : 200 }

    /// Enough for common brands to reach the high band.
    fileprivate var compsPerSample: Int { self == .observation ? 5 : 30 }
  }

  package static let sampleCounts = 0.0...999_999
  package static let garmentCounts = 0.0...99_999
  package static let compCounts = 0.0...2_000_000
  package static let brandCounts = 0.0...10_000
  private static let usualCompCounts = 3_000...500_000

  let sampleCount: Int
  /// How many samples of four photos each follow the others.
  let garmentCount: Int
  let seed: Int
  let compCount: Int
  /// How many fictional brands to add in a catalog.csv.
  let brandCount: Int
  let form: Form

  package init(
    samples: Int, garments: Int = 0, seed: Int, comps: Int? = nil, brands: Int = 0, form: Form = .photo
  ) {
    let usual = form.compsPerSample * (samples + garments)
    sampleCount = samples
    garmentCount = garments
    self.seed = seed
    compCount = comps ?? min(max(usual, Self.usualCompCounts.lowerBound), Self.usualCompCounts.upperBound)
    brandCount = brands
    self.form = form
  }

  /// The rows of the labels file.
  package var rowCount: Int { sampleCount + garmentCount }

  /// "200 photos, 6000 comps".
  package var summary: String {
    let parts: [(count: Int, noun: String)] = [
      (sampleCount, form.rawValue), (garmentCount, "four-photo garment"), (compCount, "comp"),
      (brandCount, "fictional brand"),
    ]
    return parts.filter { $0.count > 0 }.map { $0.count.counting($0.noun) }.joined(separator: ", ")
  }

  /// The command that follows this recipe, but for its `--out`.
  var command: String {
    var command = "tagbench dataset generate --count \(sampleCount) --seed \(seed) --comps \(compCount)"
    if garmentCount > 0 { command += " --garments \(garmentCount)" }
    if brandCount > 0 { command += " --brands \(brandCount)" }
    if form == .transcript { command += " --text" }
    if form == .observation { command += " --observations" }
    return command
  }
}
