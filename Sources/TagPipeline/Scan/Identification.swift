/// What a garment's photos say of its tag and its brand, by their text and by the picture.
struct Identification {
  private struct ReadPhoto {
    let position: Int
    let transcript: Transcript
    let evidence: TagEvidence
  }

  let fusion: BrandFusion
  private let photos: [PhotoObservation]
  private let read: [ReadPhoto]
  private let picture: PictureEvidence?
  private let interpreter: TagInterpreter
  private let settings: VisualMatchSettings

  init(_ photos: [PhotoObservation], interpreter: TagInterpreter, settings: VisualMatchSettings) {
    let read = photos.indices.compactMap { Self.read(photos[$0], at: $0, with: interpreter) }
    // An image model reads the shop's name on a receipt too.
    let otherTexts = Set(read.filter(\.evidence.isOtherText).map(\.position))
    let ofGarment = photos.indices.filter { !otherTexts.contains($0) }.map { photos[$0] }
    picture = PictureEvidence(ofGarment, catalog: interpreter.catalog, settings: settings)
    fusion = BrandFusion(read.map(\.evidence), picture: picture, interpreter: interpreter)
    self.photos = photos
    self.read = read
    self.interpreter = interpreter
    self.settings = settings
  }

  /// Up to `limit` photos that give their text, and what they and the picture say together.
  func choice(limit: Int) -> TagChoice {
    let candidates = zip(read, fusion.tags).map { photo, tag in
      TagPhoto(
        position: photo.position, transcript: photo.transcript, tag: tag, wholeView: photo.evidence.wholeView)
    }
    var choice = TagChoice(among: candidates, limit: limit, interpreter: interpreter)
    if choice.tag.brand == nil, let seen = fusion.seenBrand { choice.tag.claim(seen: seen) }
    // Fields that were parsed elsewhere have no text to test.
    if let brand = choice.tag.brand, read.contains(where: { $0.evidence.text?.mayNameChain ?? true }) {
      choice.tag.chain = interpreter.catalog.chain(onTag: choice.transcript.text, brand: brand.name)
    }
    return choice
  }

  /// How well the best photo matches the brand, from 0 to 1; `nil` if no model said.
  func visualMatch(of brand: Brand?) -> Double? {
    let given = photos.compactMap { photo in
      photo.visualSimilarity.map(settings.ends(of: photo.visualModel).match(for:)) ?? photo.visualScore
    }
    let ofName = brand.flatMap { picture?.match(of: $0.name) }
    let wasCompared = photos.contains { $0.brandSimilarities != nil }
    return (ofName ?? given.max() ?? (wasCompared ? 0 : nil))?.usable(in: 0...1)
  }

  /// `nil` for a photo that no reader looked at.
  private static func read(_ photo: PhotoObservation, at position: Int, with interpreter: TagInterpreter)
    -> ReadPhoto?
  {
    if let fields = photo.fields, photo.transcript?.lines.isEmpty != false {
      let given = FieldReader(interpreter: interpreter).read(fields)
      return ReadPhoto(
        position: position, transcript: given.transcript, evidence: TagEvidence(tag: given.tag))
    }
    guard let transcript = photo.transcript else { return nil }
    var evidence = interpreter.evidence(in: transcript)
    evidence.wholeView = photo.wholeView ?? 0
    return ReadPhoto(position: position, transcript: transcript, evidence: evidence)
  }
}
