import Transcript

/// Turns the text of a tag into its fields and its brand.
public struct TagInterpreter: Sendable {
  /// How many of each line's alternative readings are tried.
  private static let alternativeCount = 2
  /// How many lines the first-listed blend is taken to have at most.
  private static let mendedLineCount = 3

  private let catalog: Catalog
  private let settings: BrandSettings
  private let legibility: LegibilitySettings
  private let misreadNames: LooseLexicon<BrandSpellings.Spelling>

  public init(catalog: Catalog = .builtIn, settings: BrandSettings = BrandSettings()) {
    self.init(catalog: catalog, settings: settings, legibility: LegibilitySettings())
  }

  public init(
    catalog: Catalog = .builtIn, settings: BrandSettings = BrandSettings(), legibility: LegibilitySettings
  ) {
    self.catalog = catalog
    self.settings = settings
    self.legibility = legibility
    misreadNames = LooseLexicon(catalog.spellings.lexicon, tolerance: settings.editTolerance)
  }

  /// Reads every field; one that is in doubt is left without a claim.
  ///
  /// A field that stays empty is tried again column by column, then in the lines' alternative readings.
  public func interpret(_ transcript: Transcript) -> TagInterpretation {
    let lines = transcript.lines
    let photo = PhotoScale(size: transcript.photoSize)
    let text = TagText(lines, scale: Legibility(of: lines, settings: legibility))
    var result = TagInterpretation()
    read(text, from: Array(lines.indices), on: photo, into: &result)

    let columns = lines.columnOrder
    var byColumn = text
    if !columns.elementsEqual(lines.indices) {
      byColumn = TagText(columns.map { lines[$0] }, scale: text.scale)
      read(byColumn, from: columns, on: photo, into: &result)
    }
    for rank in 0..<Self.alternativeCount where lines.contains(where: { $0.alternatives.count > rank }) {
      let alternative = TagText(columns.map { lines[$0].alternative(rank) }, scale: text.scale)
      read(alternative, from: columns, on: photo, into: &result)
    }
    if result.materials == nil, let materials = materials(mendingOneLineOf: text) {
      result.materials = materials.value
      result.sourceLines[.materials] = materials.lines
    }
    if settings.claimUnlisted { claimUnlistedBrand(in: byColumn, from: columns, on: photo, into: &result) }
    return result
  }

  /// The materials under an alternative reading of a single line, which their sum of 100 vouches for.
  private func materials(mendingOneLineOf text: TagText) -> Finding<String>? {
    let lines = text.lines
    let doubtful = lines.indices.filter { !lines[$0].alternatives.isEmpty && lines[$0].text.contains("%") }
    for index in doubtful.prefix(Self.mendedLineCount) {
      for rank in lines[index].alternatives.indices.prefix(Self.alternativeCount) {
        var mended = lines
        mended[index] = lines[index].alternative(rank)
        if let materials = MaterialsFinder(TagText(mended, scale: text.scale)).materials { return materials }
      }
    }
    return nil
  }

  /// Fills the result's empty fields from a text whose lines have these positions in the transcript.
  private func read(
    _ text: TagText, from positions: [Int], on photo: PhotoScale, into result: inout TagInterpretation
  ) {
    func take<Value>(_ finding: Finding<Value>?, as field: TagField) -> Value? {
      result.sourceLines[field] = finding?.lines.map { positions[$0] }.sorted()
      return finding?.value
    }

    lazy var origin = OriginFinder(text)
    var numbers = NumberFinder(text: text, catalog: catalog).numbers
    if result.brand == nil {
      let finder = MentionFinder(
        text: text, catalog: catalog, names: misreadNames, settings: settings, photo: photo,
        origins: origin.names)
      let choice = BrandChoice(
        among: finder.mentions, numbers: numbers, in: text, catalog: catalog, settings: settings)
      let review = NumberReview(numbers: numbers, of: choice.entry, in: text, catalog: catalog)
      numbers = review.numbers
      result.brand = take(choice.brand, as: .brand)
      result.isBrandListed = result.brand == nil ? nil : true
      result.textSignal = choice.textSignal
      result.numberSignal = choice.numberSignal
      result.style = choice.productName ?? result.style
      if result.brand != nil || result.notes.isEmpty { result.notes = choice.notes + review.notes }
    }
    if result.rn == nil {
      result.rn = take(numbers.first { $0.value.register == .rn }, as: .rn)?.digits
      if result.rn != nil || result.numbers.isEmpty { result.numbers = numbers.map(\.value) }
    }
    for field in TagField.details where result[field] == nil {
      let answer = take(field.detail(in: text, origin: origin), as: field)
      result[field] = answer
    }
    if result.style == nil { result.style = StyleFinder.styleNumber(in: text) }
  }

  /// Names a brand that the catalog lacks, where no listed one has a number or stronger text behind it.
  private func claimUnlistedBrand(
    in text: TagText, from positions: [Int], on photo: PhotoScale, into result: inout TagInterpretation
  ) {
    guard result.numberSignal == 0, result.textSignal < settings.unlistedText else { return }
    let fieldLines = result.sourceLines.mapValues(Set.init).mapValues { taken in
      positions.indices.filter { taken.contains(positions[$0]) }
    }
    let finder = UnlistedBrandFinder(
      text: text, catalog: catalog, settings: settings, photo: photo, fieldLines: fieldLines)
    guard let unlisted = finder.brand, unlisted.signal > result.textSignal else { return }
    result.brand = Brand(name: unlisted.name)
    result.isBrandListed = false
    result.textSignal = unlisted.signal
    result.sourceLines[.brand] = unlisted.lines.map { positions[$0] }.sorted()
    result.notes.insert(unlisted.note, at: 0)
  }
}

extension TextLine {
  /// The line under its alternative reading of the given rank, or as it is without one.
  fileprivate func alternative(_ rank: Int) -> TextLine {
    guard rank < alternatives.count else { return self }
    return TextLine(text: alternatives[rank].text, confidence: alternatives[rank].confidence, box: box)
  }
}
