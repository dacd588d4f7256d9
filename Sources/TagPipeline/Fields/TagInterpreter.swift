import Transcript

/// Turns the text of a tag into its fields and its brand.
public struct TagInterpreter: Sendable {
  /// How many of each line's alternative readings are tried.
  private static let alternativeCount = 2

  private let catalog: Catalog
  private let settings: BrandSettings

  public init(catalog: Catalog = .builtIn, settings: BrandSettings = BrandSettings()) {
    self.catalog = catalog
    self.settings = settings
  }

  /// Reads every field; one that is in doubt is left without a claim.
  ///
  /// The lines' alternative readings count only for the fields that their best readings leave empty.
  public func interpret(_ transcript: Transcript) -> TagInterpretation {
    var result = interpret(TagText(transcript.lines))
    for rank in 0..<Self.alternativeCount where transcript.lines.contains(where: { $0.alternatives.count > rank }) {
      result.fillGaps(from: interpret(TagText(transcript.lines.map { $0.alternative(rank) })))
    }
    return result
  }

  private func interpret(_ text: TagText) -> TagInterpretation {
    let origin = OriginFinder(text)
    let numbers = NumberFinder(text: text, catalog: catalog).numbers
    let mentions = MentionFinder(text: text, catalog: catalog, settings: settings, origins: origin.statements.map(\.range)).mentions
    let choice = BrandChoice(mentions: mentions, numbers: numbers, in: text, catalog: catalog, settings: settings)

    var result = TagInterpretation()
    result.brand = choice.entry.map(catalog.brand(at:))
    result.sourceLines[.brand] = choice.entry.map { _ in Set(choice.lines).sorted() }
    (result.textSignal, result.numberSignal, result.notes) = (choice.textSignal, choice.numberSignal, choice.notes)
    result.numbers = numbers.map(\.value)
    result.take(numbers.first { $0.value.register == .rn }.map { Finding($0.value.digits, lines: $0.lines) }, as: .rn)
    result.take(SizeFinder(text: text).size, as: .size)
    result.take(MaterialsFinder(text).materials, as: .materials)
    result.take(origin.country, as: .country)
    let product = mentions.first { $0.isProductLine && $0.entry == choice.entry && $0.edits == 0 }
    result.style = product.map { text.asRead($0.tokens) } ?? StyleFinder.styleNumber(in: text)
    return result
  }
}

extension TagInterpretation {
  fileprivate mutating func take(_ finding: Finding<String>?, as field: TagField) {
    guard let finding, self[field] == nil else { return }
    switch field {
    case .brand: return
    case .rn: rn = finding.value
    case .size: size = finding.value
    case .materials: materials = finding.value
    case .country: country = finding.value
    }
    sourceLines[field] = finding.lines
  }

  fileprivate mutating func fillGaps(from other: TagInterpretation) {
    if brand == nil, other.brand != nil {
      (brand, textSignal, numberSignal) = (other.brand, other.textSignal, other.numberSignal)
      notes = other.notes + ["The brand comes from the reader's second choice of text."]
      sourceLines[.brand] = other.sourceLines[.brand]
    }
    if rn == nil, other.rn != nil { numbers = other.numbers }
    for field in TagField.allCases { take(other[field].map { Finding($0, lines: other.sourceLines[field, default: []]) }, as: field) }
  }
}

extension TextLine {
  /// The line under its alternative reading of the given rank, or as it is without one.
  fileprivate func alternative(_ rank: Int) -> TextLine {
    guard rank < alternatives.count else { return self }
    return TextLine(text: alternatives[rank].text, confidence: alternatives[rank].confidence, box: box)
  }
}
