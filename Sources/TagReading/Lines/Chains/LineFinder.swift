/// Looks for lines of text in both polarities and in every direction.
enum LineFinder {
  /// The candidates at some levels of a pyramid; one line usually appears several times, fitted a little differently.
  static func candidates(at levels: some Sequence<Pyramid.Level>, of pyramid: Pyramid) -> [Candidate] {
    chains(at: levels, of: pyramid).map { Candidate(box: $0.box, score: $0.score) }
  }

  /// The measures of every chain that could be text.
  static func chains(at levels: some Sequence<Pyramid.Level>, of pyramid: Pyramid) -> [TextSigns] {
    var chains: [TextSigns] = []
    for level in levels {
      let bitmap = level.bitmap.smoothed()
      for polarity in Polarity.allCases {
        GlyphChains(Glyph.all(in: bitmap, polarity: polarity)).forEachChain { glyphs, direction in
          guard let chain = Chain(glyphs, direction: direction),
            let signs = TextSigns(chain, level: level, polarity: polarity, in: pyramid)
          else { return }
          chains.append(signs)
        }
      }
    }
    return chains
  }
}
