/// How a box is preprocessed for Tesseract. Lengths are in the strip's pixels.
struct StripStyle {
  /// The height of the box; an even number, so that it is centred.
  var letterHeight: Int
  /// How many times wider than in the photo the letters are drawn.
  var stretch = 1.0
  /// How far towards the proportions of book type the letters are drawn, from 0 to 1.
  var widthCorrection = 0.0
  /// How many times the strip is smoothed. Woven strokes break between the threads of the weft.
  var blur = (across: 1, down: 2)
  /// Above 1, strokes get thinner and the gaps between them wider.
  var gamma = 0.85
  /// How far beyond the box ink is kept.
  var slack = 2.5
  /// Anything wider counts as background.
  var widestStroke = 14
  /// The share of the box that is drawn full black.
  var blackShare = 0.07

  /// The styles in which a line is tried, in turn, while it stays doubtful: soft for weaving, sharp for fine
  /// print, then small.
  static let lines = [
    StripStyle(letterHeight: 22),
    StripStyle(letterHeight: 24, stretch: 1.15, widthCorrection: 1, blur: (0, 0)),
    StripStyle(letterHeight: 18, stretch: 1.1, widthCorrection: 0.5, blur: (1, 2)),
  ]

  /// The styles for heavy lettering, which thin its strokes.
  static let wordmarks = [
    StripStyle(
      letterHeight: 24, stretch: 1.25, blur: (0, 1), gamma: 1.4, slack: 1, widestStroke: 28, blackShare: 0.2),
    StripStyle(
      letterHeight: 18, stretch: 1.5, blur: (0, 1), gamma: 2, slack: 0.5, widestStroke: 28, blackShare: 0.2),
  ]

  static let loneLetters = StripStyle(letterHeight: 22, slack: 1.5)
}
