import Transcript

/// Turns the text of a tag into its fields and its brand.
public struct TagInterpreter: Sendable {
  /// How many of each line's alternative readings are tried.
  private static let alternativeCount = 2
  /// How many lines with a share are tried in their alternative readings, one at a time.
  private static let mendedLineCount = 3

  let catalog: Catalog
  let settings: BrandSettings
  private let legibility: LegibilitySettings
  private let misreadNames: LooseLexicon<BrandSpellings.Spelling>

  /// Creates an interpreter with the default `LegibilitySettings`.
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
    BrandFusion([evidence(in: transcript)], picture: nil, interpreter: self).tags[0]
  }

  /// All that a transcript says, before any guess at the brand is weighed.
  func evidence(in transcript: Transcript) -> TagEvidence {
    let lines = LatinTwins.replaced(in: transcript.lines)
    let scale = Legibility(of: transcript, settings: legibility)
    let photo = PhotoScale(size: transcript.photoSize)

    let byRow = Arrangement(text: TagText(lines, scale: scale), positions: Array(lines.indices), photo: photo)
    guard !byRow.text.isOtherText else { return .otherText }
    var evidence = TagEvidence(text: byRow.text)
    evidence.tag.sourceLines.reserveCapacity(TagField.allCases.count)
    read(byRow, into: &evidence)

    let columns = lines.columnOrder
    var byColumn = byRow
    if columns != byRow.positions {
      byColumn = Arrangement(
        text: TagText(columns.map { lines[$0] }, scale: scale), positions: columns, photo: photo)
      read(byColumn, into: &evidence)
    }

    for rank in 0..<Self.alternativeCount where lines.contains(where: { $0.alternatives.count > rank }) {
      let text = TagText(columns.map { lines[$0].alternative(rank) }, scale: scale)
      read(Arrangement(text: text, positions: columns, photo: photo), into: &evidence)
    }
    if evidence.tag.materials == nil, let materials = materials(mendingOneLineOf: byRow.text) {
      evidence.tag.materials = materials.value
      evidence.tag.sourceLines[.materials] = materials.lines
    }

    if settings.claimUnlisted { evidence.guesses = guesses(in: byColumn, beside: evidence.tag) }
    return evidence
  }

  /// The materials under an alternative reading of a single line, which their sum of 100 vouches for.
  private func materials(mendingOneLineOf text: TagText) -> FoundValue<String>? {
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

  /// Fills the tag's empty fields.
  private func read(_ arrangement: Arrangement, into evidence: inout TagEvidence) {
    let text = arrangement.text
    lazy var origin = OriginFinder(text)
    var numbers = NumberFinder(text: text, catalog: catalog).numbers
    if evidence.tag.brand == nil {
      readBrand(in: arrangement, origins: origin.names, mending: &numbers, into: &evidence)
    }
    readOtherFields(in: arrangement, numbers: numbers, origin: origin, into: &evidence.tag)
  }

  private func readOtherFields(
    in arrangement: Arrangement, numbers: [FoundValue<RegisteredNumber>],
    origin: @autoclosure () -> OriginFinder,
    into tag: inout TagInterpretation
  ) {
    let text = arrangement.text
    if tag.rn == nil {
      if let rn = numbers.first(where: { $0.value.register == .rn }) {
        tag.rn = rn.value.digits
        tag.sourceLines[.rn] = arrangement.positions(of: rn.lines)
      }
      if tag.rn != nil || tag.numbers.isEmpty { tag.numbers = numbers.map(\.value) }
    }

    for field in TagField.details where tag[field] == nil {
      guard let detail = field.detail(in: text, origin: origin()) else { continue }
      tag[field] = detail.value
      tag.sourceLines[field] = arrangement.positions(of: detail.lines)
    }
    if tag.style == nil { tag.style = StyleFinder.styleNumber(in: text) }
  }

  /// Looks for a brand of the catalog, whose own numbers can then mend those that were read.
  private func readBrand(
    in arrangement: Arrangement, origins: [Range<Int>], mending numbers: inout [FoundValue<RegisteredNumber>],
    into evidence: inout TagEvidence
  ) {
    let text = arrangement.text
    let finder = MentionFinder(
      text: text, catalog: catalog, names: misreadNames, settings: settings, photo: arrangement.photo,
      origins: origins)
    let mentions = finder.mentions
    let choice = BrandChoice(
      among: mentions, numbers: numbers, in: text, catalog: catalog, settings: settings)
    let review = NumberReview(numbers: numbers, of: choice.entry, in: text, catalog: catalog)
    numbers = review.numbers

    evidence.isBrandDoubtful = choice.isDoubtful
    for mention in mentions where mention.standing == .disclaimed {
      evidence.disclaimed.insert(mention.entry)
    }
    var tag = evidence.tag
    defer { evidence.tag = tag }
    if let brand = choice.brand {
      tag.brand = brand.value
      tag.isBrandListed = true
      tag.sourceLines[.brand] = arrangement.positions(of: brand.lines)
    }
    tag.textSignal = choice.textSignal
    tag.numberSignal = choice.numberSignal
    tag.style = choice.productName ?? tag.style
    if tag.brand != nil || tag.notes.isEmpty { tag.notes = choice.notes + review.notes }
  }

  /// The names that the catalog lacks, where no listed one has a number or stronger text behind it.
  private func guesses(in arrangement: Arrangement, beside tag: TagInterpretation) -> [NameGuess] {
    guard tag.numberSignal == 0, tag.textSignal < settings.unlistedText else { return [] }
    let finder = UnlistedBrandFinder(
      text: arrangement.text, catalog: catalog, photo: arrangement.photo,
      fieldLines: arrangement.lines(at: tag.sourceLines))
    return finder.guesses.map { guess in
      var guess = guess
      guess.lines = arrangement.positions(of: guess.lines)
      return guess
    }
  }
}

/// A transcript's lines in one of the orders in which they are tried.
private struct Arrangement {
  let text: TagText
  /// The position in the transcript of each of the text's lines.
  let positions: [Int]
  let photo: PhotoScale

  func positions(of lines: some Sequence<Int>) -> [Int] {
    lines.map { positions[$0] }.sortedWithoutRepeats()
  }

  /// The text's lines for each field's positions in the transcript.
  func lines(at sourceLines: [TagField: [Int]]) -> [TagField: [Int]] {
    var lines = positions
    for (line, position) in positions.enumerated() { lines[position] = line }
    return sourceLines.mapValues { $0.map { lines[$0] } }
  }
}

extension TextLine {
  /// The line under its alternative reading of the given rank, or as it is without one.
  fileprivate func alternative(_ rank: Int) -> TextLine {
    guard rank < alternatives.count else { return self }
    return TextLine(text: alternatives[rank].text, confidence: alternatives[rank].confidence, box: box)
  }
}
