/// The photos of a garment that give their text, and what they say together.
struct TagChoice {
  /// The best first.
  private(set) var photos: [TagPhoto] = []
  var tag = TagInterpretation()
  private(set) var transcript = Transcript(lines: [])

  /// Takes the best of the candidates and then, up to `limit` in all, whichever adds the most.
  init(among candidates: [TagPhoto], limit: Int, interpreter: TagInterpreter) {
    var others = candidates.sorted { $0.isBetter(than: $1) }
    guard !others.isEmpty else { return }
    let best = others.removeFirst()
    photos = [best]
    tag = best.tag
    transcript = best.transcript

    while photos.count < limit {
      let gains = others.map { gain(from: $0.tag) }
      guard let most = gains.max(), most > 0, let next = gains.firstIndex(of: most) else { return }
      join(others.remove(at: next), interpreter: interpreter)
    }
  }

  /// How many new facts another photo has; a number counts twice, since it can confirm the brand.
  private func gain(from other: TagInterpretation) -> Int {
    let newFields = TagField.allCases.count { tag[$0] == nil && other[$0] != nil }
    let isNumberNew = tag.numbers.isEmpty && !other.numbers.isEmpty
    let isBrandTextNew = tag.textSignal == 0 && other.textSignal > 0
    return newFields + (isNumberNew ? 1 : 0) + (isBrandTextNew ? 1 : 0)
  }

  private mutating func join(_ photo: TagPhoto, interpreter: TagInterpreter) {
    let offset = transcript.lines.count
    photos.append(photo)
    // Boxes on another photo mean nothing on the first.
    transcript.lines += photo.transcript.lines.map { TextLine(text: $0.text, confidence: $0.confidence) }

    for field in TagField.allCases where tag[field] == nil && photo.tag[field] != nil {
      tag.take(field, from: photo.tag)
      tag.sourceLines[field] = photo.tag.sourceLines[field]?.map { $0 + offset }
    }
    tag.style = tag.style ?? photo.tag.style
    tag.numbers += photo.tag.numbers.filter { !tag.numbers.contains($0) }
    weighBrandAgainstNumbers(with: interpreter)
  }

  /// Reads the photo with the brand's name again, as if the other photos' numbers were printed on it too.
  private mutating func weighBrandAgainstNumbers(with interpreter: TagInterpreter) {
    guard let named = photos.firstIndex(where: { $0.tag.textSignal > 0 }) else { return }
    let added = tag.numbers.filter { !photos[named].tag.numbers.contains($0) }
    guard !added.isEmpty else { return }
    var extended = photos[named].transcript
    let ownLines = extended.lines.indices
    extended.lines += added.map { TextLine(text: $0.description) }
    let together = interpreter.interpret(extended)
    guard together.isBrandListed == true else { return }

    tag.take(.brand, from: together)
    let offset = photos[..<named].map(\.transcript.lines.count).reduce(0, +)
    tag.sourceLines[.brand] = together.sourceLines[.brand]?.filter(ownLines.contains).map { $0 + offset }
  }
}

extension TagInterpretation {
  fileprivate mutating func take(_ field: TagField, from other: TagInterpretation) {
    guard field == .brand else {
      self[field] = other[field]
      return
    }
    brand = other.brand
    isBrandListed = other.isBrandListed
    textSignal = other.textSignal
    numberSignal = other.numberSignal
    notes = other.notes
  }
}
