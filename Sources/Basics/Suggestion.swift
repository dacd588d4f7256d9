extension Sequence<String> {
  /// The element that `typed` is most likely a slip for, if any is close.
  package func nearest(to typed: String) -> String? {
    let wanted = Array(typed.lowercased().utf8.prefix(100))
    let ranked = map { (text: $0, distance: editDistance(wanted, Array($0.lowercased().utf8))) }
    let close = ranked.filter {
      $0.distance <= Swift.max(1, wanted.count / 3) || (wanted.count >= 4 && $0.text.hasPrefix(typed))
    }
    return close.min { ($0.distance, $0.text) < ($1.distance, $1.text) }?.text
  }
}

/// Insertions, deletions, substitutions and swaps of neighbours, each counting 1.
private func editDistance(_ a: [UInt8], _ b: [UInt8]) -> Int {
  var rows = [Array(0...b.count)]
  for i in a.indices {
    var row = [i + 1]
    for j in b.indices {
      var best = min(rows[i][j] + (a[i] == b[j] ? 0 : 1), rows[i][j + 1] + 1, row[j] + 1)
      if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { best = min(best, rows[i - 1][j - 1] + 1) }
      row.append(best)
    }
    rows.append(row)
  }
  return rows[a.count][b.count]
}
