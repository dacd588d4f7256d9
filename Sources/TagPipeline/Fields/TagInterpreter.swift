import Transcript

/// Turns the text of a tag into its fields and its brand.
public struct TagInterpreter: Sendable {
  /// How many of each line's alternative readings are tried.
  private static let alternativeCount = 2
  /// How many lines the first-listed blend is taken to have at most.
  private static let mendedLineCount = 3

  private let catalog: Catalog
  private let settings: BrandSettings

  public init(catalog: Catalog = .builtIn, settings: BrandSettings = BrandSettings()) {
    self.catalog = catalog
    self.settings = settings
  }

  /// Reads every field; one that is in doubt is left without a claim.
  ///
  /// A field that stays empty is tried again column by column, then in the lines' alternative readings.
  public func interpret(_ transcript: Transcript) -> TagInterpretation {
    let lines = transcript.lines
    var result = TagInterpretation()
    read(lines, in: Array(lines.indices), into: &result)
    guard !lines.isRecorded else { return result }
    let columns = lines.columnOrder
    if !columns.elementsEqual(lines.indices) { read(lines, in: columns, into: &result) }
    for rank in 0..<Self.alternativeCount where lines.contains(where: { $0.alternatives.count > rank }) {
      read(lines.map { $0.alternative(rank) }, in: columns, into: &result)
    }
    if result.materials == nil, let materials = Self.materials(mendingOneOf: lines) {
      (result.materials, result.sourceLines[.materials]) = (materials.value, materials.lines)
    }
    return result
  }

  /// The materials under an alternative reading of a single line, which their sum of 100 vouches for.
  private static func materials(mendingOneOf lines: [TextLine]) -> Finding<String>? {
    for index in lines.indices.filter({ lines[$0].text.contains("%") }).prefix(mendedLineCount) {
      for rank in lines[index].alternatives.indices.prefix(alternativeCount) {
        var mended = lines
        mended[index] = lines[index].alternative(rank)
        if let materials = MaterialsFinder(TagText(mended)).materials { return materials }
      }
    }
    return nil
  }

  /// Fills the result's empty fields from the lines, taken in the given order.
  private func read(_ lines: [TextLine], in order: [Int], into result: inout TagInterpretation) {
    let text = TagText(order.map { lines[$0] })
    func take(_ field: TagField, _ finding: @autoclosure () -> Finding<String>?) -> String? {
      if let value = result[field] { return value }
      guard let finding = finding() else { return nil }
      result.sourceLines[field] = finding.lines.map { order[$0] }.sorted()
      return finding.value
    }

    lazy var origin = OriginFinder(text)
    var numbers = NumberFinder(text: text, catalog: catalog).numbers
    if result.brand == nil {
      let mentions = MentionFinder(text: text, catalog: catalog, settings: settings, origins: origin.names)
        .mentions
      let choice = BrandChoice(
        mentions: mentions, numbers: numbers, in: text, catalog: catalog, settings: settings)
      let review = NumberReview(numbers: numbers, of: choice.entry, in: text, catalog: catalog)
      numbers = review.numbers
      if choice.entry != nil || result.notes.isEmpty { result.notes = choice.notes + review.notes }
      if let entry = choice.entry {
        result.brand = catalog.brand(at: entry)
        result.sourceLines[.brand] = Set(choice.lines).map { order[$0] }.sorted()
        (result.textSignal, result.numberSignal) = (choice.textSignal, choice.numberSignal)
        let product = mentions.first { $0.isProductLine && $0.entry == entry && $0.edits == 0 }
        result.style = product.map { text.asRead($0.tokens) } ?? result.style
      }
    }
    let rn = numbers.first { $0.value.register == .rn }
    if result.numbers.isEmpty || (result.rn == nil && rn != nil) { result.numbers = numbers.map(\.value) }
    result.rn = take(.rn, rn.map { Finding($0.value.digits, lines: $0.lines) })
    result.size = take(.size, SizeFinder(text).size)
    result.materials = take(.materials, MaterialsFinder(text).materials)
    result.country = take(.country, origin.country)
    result.style = result.style ?? StyleFinder.styleNumber(in: text)
  }
}

extension TextLine {
  /// The line under its alternative reading of the given rank, or as it is without one.
  fileprivate func alternative(_ rank: Int) -> TextLine {
    guard rank < alternatives.count else { return self }
    return TextLine(text: alternatives[rank].text, confidence: alternatives[rank].confidence, box: box)
  }
}
