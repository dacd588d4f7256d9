import RunRecord
import TagPipeline

/// Finds the stage at which a sample went wrong.
package struct Diagnosis {
  /// With fewer comps, the range is only their lowest and highest price.
  private static let fewestComps = 5
  private static let leastMatchShare = 0.5
  /// Prices this many times apart differ by more than noise.
  private static let farRatio = 1.25

  private let record: SampleRecord
  /// `nil` for answers made elsewhere, of which the text and the catalog are unknown.
  private let transcript: Transcript?
  private let catalog: Catalog

  package init(record: SampleRecord, transcript: Transcript?, catalog: Catalog) {
    self.record = record
    self.transcript = transcript
    self.catalog = catalog
  }

  /// The brand comes first, since all else follows from it; then whatever the run's outcome judges.
  package func cause(under outcome: Outcome) -> FailureCause? {
    guard record.error == nil else { return .error }
    guard let cause = brandCause ?? otherCause(under: outcome) else { return nil }
    let foundNothing = record.answers[.brand] == nil && record.unknownNumbers == nil
    if record.isBrandHidden == true, brandCause != nil, foundNothing { return .noVisibleTag }
    return record.state == .noText ? .noText : cause
  }

  private func otherCause(under outcome: Outcome) -> FailureCause? {
    switch outcome {
    case .brand: fieldCause ?? priceCause
    case .price, .both: priceCause ?? fieldCause
    }
  }

  private var brandCause: FailureCause? {
    guard record.isRight(.brand) == false, let label = record.labels[.brand] else { return nil }
    guard label.isShown else { return .falseBrandClaim }
    let isClaimed = record.answers[.brand] != nil
    guard let transcript else { return isClaimed ? .wrongBrandChosen : .noBrandClaimed }
    let known = label.values.compactMap(catalog.brand(named:))
    guard !known.isEmpty else { return .brandNotInCatalog }
    if isClaimed { return .wrongBrandChosen }

    let words = transcript.text.spelledWords
    let names = label.values + known.map(\.name)
    if names.contains(where: { Self.words(words, spell: $0.spelling) }) { return .brandNotMatched }
    if record.isBrandPrinted || hasCataloguedNumberLabel(of: known) { return .misread }
    return record.unknownNumbers == nil ? .brandNotPrinted : .numberNotInCatalog
  }

  /// Whether some neighbouring words make up the name. Gap inside Singapore does not count.
  private static func words(_ words: [String], spell name: String) -> Bool {
    words.indices.contains { start in
      var rest = name[...]
      for word in words[start...] {
        guard rest.hasPrefix(word) else { return false }
        rest = rest.dropFirst(word.count)
        if rest.isEmpty { return true }
      }
      return false
    }
  }

  /// Whether the tag bears a number that would have named the brand, had it been read.
  private func hasCataloguedNumberLabel(of brands: [Brand]) -> Bool {
    let numbers = record.labels[.rn]?.values.compactMap { RegisteredNumber($0) } ?? []
    return numbers.flatMap(catalog.brands(registeredTo:)).contains(where: brands.contains)
  }

  private var fieldCause: FailureCause? {
    let wrong = TagField.allCases.filter { record.isRight($0) == false }
    guard !wrong.isEmpty else { return nil }
    return wrong.contains { record.answers[$0] != nil } ? .fieldWrong : .fieldMissed
  }

  private var priceCause: FailureCause? {
    guard record.isCorrect(under: .price) == false else { return nil }
    guard let estimate = record.estimate, let sale = record.salePrice else { return .noComps }
    if record.match == .category || record.compCount ?? .max < Self.fewestComps { return .poorCompRetrieval }
    if record.compMatchShare ?? 1 < Self.leastMatchShare { return .compMismatch }
    if let median = record.compMedian, let middle = record.rawEstimate?.middle,
      Self.ratio(middle, median) > Self.farRatio, Self.ratio(median, sale) < Self.ratio(middle, sale)
    {
      return .outlierDistortion
    }
    let miss = min(Self.ratio(estimate.low, sale), Self.ratio(estimate.high, sale))
    let isConfident = record.band == .high || record.band == .medium
    return isConfident && miss > Self.farRatio ? .miscalibration : .priceOutsideRange
  }

  private static func ratio(_ one: Double, _ other: Double) -> Double { max(one, other) / min(one, other) }
}
