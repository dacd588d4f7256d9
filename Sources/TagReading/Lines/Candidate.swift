/// A box that may hold text.
struct Candidate {
  var box: LineBox
  /// The higher, the likelier it does; for a chain of glyphs, the log-odds.
  var score: Double
}
