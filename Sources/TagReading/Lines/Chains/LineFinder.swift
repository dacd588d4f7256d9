/// Looks for lines of text in both polarities and in every direction, by connected-component analysis.
///
/// Components the size of a letter are glyphs, glyphs that stand in a row are a chain, and a logistic regression
/// scores each chain.
enum LineFinder {
  /// The candidates at some levels of a pyramid; one line usually appears several times, fitted a little differently.
  static func candidates(at levels: some Sequence<Pyramid.Level>, of pyramid: Pyramid) -> [Candidate] {
    chains(at: levels, of: pyramid).map { Candidate(box: $0.box, score: $0.score) }
  }

  /// Every chain that could be text, with its features.
  static func chains(at levels: some Sequence<Pyramid.Level>, of pyramid: Pyramid) -> [MeasuredChain] {
    var chains: [MeasuredChain] = []
    for level in levels {
      let bitmap = level.bitmap.smoothed()
      for polarity in Polarity.allCases {
        GlyphChains(Glyph.all(in: bitmap, polarity: polarity)).forEachChain { glyphs, direction in
          guard let chain = Chain(glyphs, direction: direction),
            let measured = MeasuredChain(chain, level: level, polarity: polarity, in: pyramid)
          else { return }
          chains.append(measured)
        }
      }
    }
    return chains
  }
}
