/// Settles the brand of each photo of a garment, from the text of all of them and from the picture.
///
/// A listed brand that the text or a number names firmly stands. Otherwise the picture may name one, which is how
/// a logo is read and a fragment completed. Failing that, the likeliest unlisted name of each photo is claimed.
struct BrandFusion {
  /// How many of a photo's guesses are worth comparing with the picture.
  private static let comparedGuesses = 2

  private let photos: [TagEvidence]
  private let picture: PictureEvidence?
  private let catalog: Catalog
  private let settings: BrandSettings

  init(_ photos: [TagEvidence], picture: PictureEvidence?, interpreter: TagInterpreter) {
    self.photos = photos.count > 1 ? photos.indices.map(photos.weighedAgainstOthers(at:)) : photos
    self.picture = picture
    catalog = interpreter.catalog
    settings = interpreter.settings
  }

  /// The brand that the picture names, where the text does not settle it.
  var seenBrand: Brand? {
    guard let picture, let favourite, favourite.probability > picture.settings.minimumProbability else {
      return nil
    }
    return catalog.brand(named: favourite.name)
  }

  /// What each photo says.
  var tags: [TagInterpretation] {
    guard let seen = seenBrand else { return photos.map(tagWithGuess(of:)) }
    return photos.map { tag(of: $0, agreeingWith: seen) }
  }

  /// The names that the text suggests, whose match with the picture would help to settle the brand.
  var namesToCompare: [String] {
    let listed = photos.compactMap(\.tag.brand?.name)
    guard !photos.contains(where: \.hasFirmBrand) else { return Set(listed).sorted() }
    let guessed = photos.flatMap { shortlist(of: $0).map(\.name) }
    return Set(listed + guessed).sorted()
  }

  /// Every name that is weighed, to fit the weights by.
  var candidates: [BrandCandidate] {
    photos.flatMap { photo in shortlist(of: photo).map { candidate(for: $0, on: photo) } }
      + [favourite].compactMap(\.self)
  }

  // MARK: The picture's brand

  private var favourite: BrandCandidate? {
    guard let favourite = picture?.favourite, !photos.contains(where: \.hasFirmBrand),
      !photos.contains(where: { $0.disclaimed.contains(favourite.entry) })
    else { return nil }
    let name = catalog.entries[favourite.entry].brand
    let echo = photos.compactMap(\.text).compactMap { NameEcho(of: name, in: $0)?.share }.max() ?? 0
    return BrandCandidate(
      name: name, source: .picture,
      features: [.pictureLift: favourite.lift, .pictureLead: favourite.lead, .textEcho: echo])
  }

  /// A photo's tag with the picture's brand if its text has that name or a trace of it, and otherwise with none.
  private func tag(of photo: TagEvidence, agreeingWith seen: Brand) -> TagInterpretation {
    var tag = photo.tag
    if let read = tag.brand, catalog.areRelated(read, seen) { return tag }
    tag.withdrawBrand()
    guard let text = photo.text, let echo = NameEcho(of: seen.name, in: text) else { return tag }
    let line = text.lines[echo.line]
    tag.claim(seen: seen)
    tag.textSignal = settings.offTag * echo.share * line.confidence
    tag.sourceLines[.brand] = [echo.line]
    tag.notes = ["The picture shows \(seen.name), and the text \(line.text.quotedInNote) agrees."]
    return tag
  }

  private func withoutDoubtedBrand(_ photo: TagEvidence) -> TagInterpretation {
    var tag = photo.tag
    guard photo.isBrandDoubtful, let picture, let name = tag.brand?.name, let match = picture.match(of: name),
      match < picture.settings.doubt
    else { return tag }
    tag.withdrawBrand()
    tag.notes = ["The text could be \(name), but the picture does not match it."]
    return tag
  }

  // MARK: Unlisted names

  /// A photo's likeliest guesses by the text alone, the best first.
  private func shortlist(of photo: TagEvidence) -> [NameGuess] {
    let weighed = photo.guesses.map {
      (
        guess: $0,
        probability: BrandModel.text.probability(
          of: $0.features(wholeView: photo.wholeView, pictureLift: nil))
      )
    }
    return weighed.sorted { $0.probability > $1.probability }.prefix(Self.comparedGuesses).map(\.guess)
  }

  private func candidate(for guess: NameGuess, on photo: TagEvidence) -> BrandCandidate {
    BrandCandidate(
      name: guess.name, source: .text,
      features: guess.features(wholeView: photo.wholeView, pictureLift: picture?.lift(of: guess.name)))
  }

  private func tagWithGuess(of photo: TagEvidence) -> TagInterpretation {
    var tag = withoutDoubtedBrand(photo)
    let weighed = shortlist(of: photo).map {
      (guess: $0, probability: candidate(for: $0, on: photo).probability)
    }
    guard let (guess, probability) = weighed.max(by: { $0.probability < $1.probability }) else { return tag }
    let signal = settings.unlistedText * probability * guess.confidence
    guard probability >= settings.minimumUnlisted, signal > tag.textSignal else { return tag }

    tag.brand = Brand(name: guess.name)
    tag.isBrandListed = false
    tag.textSignal = signal
    tag.sourceLines[.brand] = guess.lines
    tag.notes.insert(guess.note, at: 0)
    return tag
  }
}

extension TagInterpretation {
  /// Names a listed brand that only the picture shows.
  mutating func claim(seen: Brand) {
    brand = seen
    isBrandListed = true
    notes = ["The picture shows \(seen.name)."]
  }

  fileprivate mutating func withdrawBrand() {
    brand = nil
    isBrandListed = nil
    textSignal = 0
    sourceLines[.brand] = nil
    notes = []
  }
}
