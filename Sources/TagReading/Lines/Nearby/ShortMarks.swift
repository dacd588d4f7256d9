import Foundation

/// Finds marks of one to four letters, such as a size, that stand alone near the lines of a tag.
///
/// Without those lines they are too short to tell from a fleck of fabric, or to have a direction.
enum ShortMarks {
  /// The heights that are sought in each view, in its pixels.
  private static let heights = 9...26

  /// The likeliest first.
  static func bands(in neighbourhood: Neighbourhood, of pyramid: Pyramid) -> [Candidate] {
    var found: [Candidate] = []
    for resolution in [16.0, 11, 7] {
      let view = neighbourhood.view(margin: SIMD2(6, 10), resolution: resolution, in: pyramid)
      let gray = view.bitmap.smoothed()
      for polarity in Polarity.allCases {
        // The view shows the ink of the lines as light.
        let isLikeLines = polarity == view.band.polarity
        var ink = Ink(in: gray, polarity: isLikeLines ? .lightOnDark : .darkOnLight, radius: 4)
        ink.eraseRules(longerThan: heights.upperBound)
        for mark in marks(among: Blobs(in: ink.mask).all) {
          var band = view.band(columns: mark.columns, rows: mark.rows)
          band.polarity = polarity
          let isolation = isolation(of: band, in: pyramid) - (isLikeLines ? 0 : 1.5)
          guard isolation > 3 else { continue }
          found.append(Candidate(band: band, score: log(isolation) - 0.08 * neighbourhood.distance(to: band)))
        }
      }
    }
    return found.sorted { $0.score > $1.score }.reduce(into: []) { kept, next in
      if !kept.contains(where: { $0.band.matches(next.band) }) { kept.append(next) }
    }
  }

  private struct Mark {
    var columns: Range<Int>
    var rows: Range<Int>
    var letters = 1

    /// Whether a blob further right is the next letter.
    func goesOn(with blob: Blobs.Blob) -> Bool {
      let slack = 0.25 * Double(rows.count)
      return Double(blob.columns.lowerBound - columns.upperBound) < 2 * slack
        && Double(abs(blob.rows.lowerBound - rows.lowerBound)) <= slack
        && Double(abs(blob.rows.upperBound - rows.upperBound)) <= slack
    }
  }

  /// Groups blobs that are shaped like letters, leaving out the thin upright ones that divide a table.
  private static func marks(among blobs: [Blobs.Blob]) -> [Mark] {
    let letters = blobs.filter { blob in
      (7...32).contains(blob.height) && (0.36...2.6).contains(blob.aspect) && (0.2...0.85).contains(blob.fill)
    }
    var (open, closed): ([Mark], [Mark]) = ([], [])
    for blob in letters.sorted(by: { $0.left < $1.left }) {
      let passed = open.partition { $0.columns.upperBound + heights.upperBound < blob.columns.lowerBound }
      closed += open[passed...]
      open.removeSubrange(passed...)
      if let index = open.firstIndex(where: { $0.goesOn(with: blob) }) {
        let mark = open[index]
        open[index] = Mark(
          columns: mark.columns.joined(blob.columns), rows: mark.rows.joined(blob.rows),
          letters: mark.letters + 1)
      } else {
        open.append(Mark(columns: blob.columns, rows: blob.rows))
      }
    }
    return (closed + open).filter { $0.letters <= 4 && heights.contains($0.rows.count) }
  }

  /// The contrast of a band's ink with a ring around it, in units of that ring's unevenness.
  private static func isolation(of band: Band, in pyramid: Pyramid) -> Double {
    let patch = Patch(band, height: 10, margin: (3, 2), in: pyramid)
    let ring =
      patch[patch.columns, patch.rows.prefix(1)] + patch[patch.columns, patch.rows.suffix(1)]
      + patch[patch.columns.prefix(2), patch.bandRows] + patch[patch.columns.suffix(2), patch.bandRows]
    let contrast = patch[patch.bandColumns, patch.bandRows].quantile(0.85) - ring.quantile(0.5)
    guard contrast > Float(Ink.faintest) else { return 0 }
    return Double(contrast / (ring.quantile(0.7) - ring.quantile(0.15) + 6))
  }
}

extension Range<Int> {
  fileprivate func joined(_ other: Self) -> Self {
    Swift.min(lowerBound, other.lowerBound)..<Swift.max(upperBound, other.upperBound)
  }
}
