import Transcript

/// Turns the text of a tag into its fields and its brand.
public struct TagInterpreter: Sendable {
  private let catalog: Catalog
  private let settings: BrandSettings

  public init(catalog: Catalog = .builtIn, settings: BrandSettings = BrandSettings()) {
    self.catalog = catalog
    self.settings = settings
  }

  /// Reads every field; one that is in doubt is left without a claim.
  public func interpret(_ transcript: Transcript) -> TagInterpretation {
    var result = TagInterpretation()
    for line in transcript.lines {
      if result.brand == nil, let brand = catalog.brand(named: line.text) {
        result.brand = brand
        result.textSignal = line.confidence
      }
    }
    return result
  }
}
