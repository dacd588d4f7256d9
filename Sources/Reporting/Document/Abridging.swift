import ResultTables
import RunRecord

extension String {
  /// Users' text, cut so that it cannot swell a pull-request comment past its limit.
  func clipped(to limit: Int = 60) -> String {
    unicodeScalars.count > limit
      ? String(String.UnicodeScalarView(unicodeScalars.prefix(limit - 1))) + "…" : self
  }
}

extension [String] {
  private static var mostListed: Int { 3 }

  /// The first few: "a, b, c and 4 more".
  var abridged: String {
    let shown = prefix(Self.mostListed).map { $0.clipped() }.joined(separator: ", ")
    let hidden = count - Self.mostListed
    return hidden > 0 ? "\(shown) and \(NumberStyle.count(hidden)) more" : shown
  }
}

extension RunManifest {
  /// "commit 1a2b3c4".
  var shortCommit: String? { commit.map { "commit \($0.prefix(7))" } }
}
