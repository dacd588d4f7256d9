extension String {
  /// Users' text, cut so that it cannot swell a pull-request comment past its limit.
  func clipped(to limit: Int = 60) -> String {
    unicodeScalars.count > limit
      ? String(String.UnicodeScalarView(unicodeScalars.prefix(limit - 1))) + "…" : self
  }
}

extension [String] {
  /// The first few: "a, b, c and 4 more".
  var abridged: String {
    let shown = prefix(3).map { $0.clipped() }.joined(separator: ", ")
    return count > 3 ? "\(shown) and \(NumberStyle.count(count - 3)) more" : shown
  }
}
