/// Looks for lines of text in both polarities and in every direction.
enum LineFinder {
  /// The candidates at some levels of a pyramid; one line usually appears several times, fitted a little differently.
  static func candidates(at levels: some Sequence<Pyramid.Level>, of pyramid: Pyramid) -> [Candidate] {
    var candidates: [Candidate] = []
    for level in levels {
      let bitmap = level.bitmap.smoothed()
      for polarity in Polarity.allCases {
        GlyphChains(Glyph.all(in: bitmap, polarity: polarity)).forEachChain { glyphs, direction in
          guard let chain = Chain(glyphs, direction: direction),
            let candidate = Candidate(chain, level: level, polarity: polarity, in: pyramid)
          else { return }
          candidates.append(candidate)
        }
      }
    }
    return candidates
  }
}
