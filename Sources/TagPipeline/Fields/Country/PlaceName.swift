/// Reads the place after `MADE IN`, which may be a country, a state, or a town and where that lies.
struct PlaceName {
  typealias Match = Country.Match

  /// Postal codes of US states, without those that are also words or stand for countries.
  private static let stateCodes = Lexicon(
    listing: """
      AK|AL|AZ|CT|FL|GA|IA|IL|KS|KY|MD|MI|MN|MO|MS|NC|ND|NE|NH|NJ|NM|NV|NY|OH|OK|PA|RI|SC|SD|TN|TX|UT|VA|VT|WA|WI|WV|WY
      """)
  /// The most words in the name of a town.
  private static let townLength = 3
  /// A name of up to this many letters must end its word: `PERU` does not begin `PERUVIAN`.
  private static let longestShortCountry = 4
  private static let longestShortRegion = 6

  let text: TagText

  /// The country of the place with which some bytes begin.
  func country(beginning bytes: ArraySlice<UInt8>) -> Match? {
    let first = name(beginning: bytes)
    let outer = surroundings(ofTownAt: text.token(at: bytes.startIndex))
    guard let first, let outer else { return first ?? outer }

    // `PERU, INDIANA` and `CHINATOWN, NYC` are towns; `HONG KONG, CHINA` and `CHINA, USA DESIGN` are not.
    let isState = !Country.names.contains(text.bytes[outer.range]) || first.value.name == "Georgia"
    let followsComma = text.tokens[text.token(at: outer.range.lowerBound)].before.contains(.comma)
    let isTown = !text.isBoundary(first.range.upperBound) || (isState && followsComma)
    return isTown ? outer : first
  }

  private func name(beginning bytes: ArraySlice<UInt8>) -> Match? {
    let country = Country.names.longestMatch(startOf: bytes) {
      text.isBoundary($0.range.upperBound) || $0.length > Self.longestShortCountry
    }
    let region = Country.regions.longestMatch(startOf: bytes) {
      text.isBoundary($0.range.upperBound) || $0.length > Self.longestShortRegion
    }
    guard let country, let region else { return country ?? region }
    return region.length > country.length ? region : country
  }

  /// The state or country that follows a town on its line: after a comma, or as the line's end.
  private func surroundings(ofTownAt town: Int) -> Match? {
    for token in town + 1...town + Self.townLength {
      guard continuesAddress(at: token) else { return nil }
      let followsComma = text.tokens[token].before.contains(.comma)
      guard let place = place(at: token, mayBeCode: followsComma) else { continue }

      let next = text.tokenRange(of: place.range).upperBound
      let country = text.startsLine(next) ? nil : text.phrase(at: next, in: Country.names)
      let isLast = text.marks(before: next) != .space || country != nil
      guard isLast, followsComma || text.startsLine(next) else { continue }
      // Georgia is also a state, as a `USA` after it shows.
      if place.value.name == "Georgia", let country { return country }
      return place
    }
    return nil
  }

  private func continuesAddress(at token: Int) -> Bool {
    guard text.marks(before: token).isSubset(of: [.space, .comma, .point]) else { return false }
    let previous = Vocabulary.words[text[token - 1]]
    return previous != .grammar && previous != .instruction
  }

  private func place(at token: Int, mayBeCode: Bool) -> Match? {
    let named = text.phrase(at: token, in: Country.regions) ?? text.phrase(at: token, in: Country.names)
    if let named { return named }
    guard mayBeCode, text.has(Self.stateCodes, at: token), let usa = Country.names["USA".foldedBytes[...]]
    else { return nil }
    return Match(value: usa, range: text.tokens[token].bytes, length: text[token].count)
  }
}
