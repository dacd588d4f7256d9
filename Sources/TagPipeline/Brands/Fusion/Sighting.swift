/// What a garment's other photos say about a guess at its brand.
enum Sighting {
  /// The words are part of a longer word: `MALL` beside `SMALL`.
  case partOfWord
  /// The words stand in large letters, as a print does, however small they look here.
  case print
  /// The words are read alike a second time, which a misreading seldom is.
  case same

  /// A longer reading that is less sure than this may have gained a letter.
  private static let leastLegibilityOfWhole = 0.8

  /// The most telling one; `nil` if no other photo has the words.
  init?(of guess: NameGuess, in others: [TagEvidence]) {
    let letters = guess.name.foldedBytes
    let twins = others.flatMap(\.guesses).filter { $0.name.foldedBytes == letters }
    if others.compactMap(\.text).contains(where: { Self.hasLongerWord(than: letters, in: $0) }) {
      self = .partOfWord
    } else if twins.contains(where: \.isLarge) {
      self = .print
    } else if !twins.isEmpty {
      self = .same
    } else {
      return nil
    }
  }

  private static func hasLongerWord(than letters: [UInt8], in text: TagText) -> Bool {
    text.bytes.ranges(of: letters).contains { range in
      // A word is cropped at one end only.
      text.isBoundary(range.lowerBound) != text.isBoundary(range.upperBound)
        && text.legibility(of: text.tokenRange(of: range)) >= leastLegibilityOfWhole
    }
  }
}

extension [TagEvidence] {
  /// One photo's evidence, with each of its guesses as the other photos leave it.
  func weighedAgainstOthers(at index: Int) -> TagEvidence {
    var others = self
    var photo = others.remove(at: index)
    photo.guesses = photo.guesses.compactMap { guess in
      var guess = guess
      switch Sighting(of: guess, in: others) {
      case .partOfWord: return nil
      case .print: guess.cues.removeAll { $0 == .labelSized }
      case .same: guess.cues.append(.onAnotherPhoto)
      case nil: break
      }
      return guess
    }
    return photo
  }
}
