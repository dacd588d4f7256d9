/// Looks for lines of text at every size, in both polarities and in every direction.
struct LineFinder {
  /// The likeliest first; one line usually appears several times, fitted a little differently.
  private(set) var candidates: [Candidate] = []

  init(_ pyramid: Pyramid) {
    for level in pyramid.levels {
      for polarity in Polarity.allCases {
        for glyphs in Glyph.all(in: level.bitmap, polarity: polarity, cuts: [knob("cut", 0.55)]) {
          GlyphChains(glyphs).forEachChain { chain, direction in
            if let found = Candidate(chain, direction: direction, level: level, polarity: polarity) {
              candidates.append(found)
            }
          }
        }
      }
    }
    candidates.sort { $0.score > $1.score }
  }
}
