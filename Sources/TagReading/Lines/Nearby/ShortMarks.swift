import Foundation

/// Finds marks of one to four letters, such as a size, that stand alone near the lines of a tag.
///
/// Without those lines they are too short to tell from a fleck of fabric, or to have a direction.
enum ShortMarks {
  /// How far beyond the lines marks are sought, in line heights across and down.
  private static let searchMargin = SIMD2<Double>(6, 10)
  /// The pixels to a line's height in each view.
  private static let resolutions = [16.0, 11, 7]
  private static let strokeRadius = 4

  // The shapes of marks and their letters, in the pixels of a view.
  private static let heights = 9...26
  private static let mostLetters = 4
  private static let letterHeights = 7...32
  /// Leaves out the thin upright blobs that divide a table.
  private static let letterAspects = 0.36...2.6
  private static let letterFills = 0.2...0.85
  /// How far the top and bottom of the next letter may be out of line, and the gap before it, in heights of the mark.
  private static let mostMisalignment = 0.25
  private static let widestGap = 0.5

  private static let leastIsolation = 3.0
  /// The isolation that a mark loses for being of the other polarity than the lines.
  private static let otherPolarityPenalty = 1.5
  private static let distancePenalty = 0.08
  /// The quantile of a mark's grays that stands for its ink, and the two of its ring whose difference is the noise.
  private static let inkQuantile = 0.85
  private static let ringQuantiles = 0.15...0.7
  /// The noise, in gray levels, that even a plain ring is taken to have.
  private static let noiseFloor: Float = 6

  /// The likeliest first.
  static func candidates(in neighbourhood: Neighbourhood, of pyramid: Pyramid) -> [Candidate] {
    let found = resolutions.flatMap { resolution in
      let view = neighbourhood.view(margin: searchMargin, resolution: resolution, in: pyramid)
      return candidates(in: view, of: neighbourhood, in: pyramid)
    }
    var distinct: [Candidate] = []
    for candidate in found.sorted(by: { $0.score > $1.score }) {
      if !distinct.contains(where: { $0.box.matches(candidate.box) }) { distinct.append(candidate) }
    }
    return distinct
  }

  private static func candidates(in view: LineView, of neighbourhood: Neighbourhood, in pyramid: Pyramid)
    -> [Candidate]
  {
    let gray = view.grays.bitmap.smoothed()
    var found: [Candidate] = []
    for polarity in Polarity.allCases {
      // The view shows the ink of the lines as light.
      let hasPolarityOfLines = polarity == view.box.polarity
      var ink = Ink(
        in: gray, polarity: hasPolarityOfLines ? .lightOnDark : .darkOnLight, radius: strokeRadius)
      ink.eraseRules(longerThan: heights.upperBound)
      for mark in marks(among: Blobs(in: ink.mask).all) {
        var box = view.box(columns: mark.columns, rows: mark.rows)
        box.polarity = polarity
        let isolation = isolation(of: box, in: pyramid) - (hasPolarityOfLines ? 0 : otherPolarityPenalty)
        guard isolation > leastIsolation else { continue }
        let score = log(isolation) - distancePenalty * neighbourhood.distance(to: box)
        found.append(Candidate(box: box, score: score))
      }
    }
    return found
  }

  private struct Mark {
    var columns: Range<Int>
    var rows: Range<Int>
    var letters = 1

    /// Whether a blob further right is the next letter.
    func continues(with blob: Blobs.Blob) -> Bool {
      let height = Double(rows.count)
      let gap = blob.columns.lowerBound - columns.upperBound
      let misalignment = max(
        abs(blob.rows.lowerBound - rows.lowerBound), abs(blob.rows.upperBound - rows.upperBound))
      return Double(gap) < widestGap * height && Double(misalignment) <= mostMisalignment * height
    }

    mutating func add(_ blob: Blobs.Blob) {
      columns = columns.joined(blob.columns)
      rows = rows.joined(blob.rows)
      letters += 1
    }
  }

  /// Groups the blobs that are shaped like letters, from left to right.
  private static func marks(among blobs: [Blobs.Blob]) -> [Mark] {
    let letters = blobs.filter { blob in
      letterHeights.contains(blob.height) && letterAspects.contains(blob.aspect)
        && letterFills.contains(blob.fill)
    }
    var open: [Mark] = []
    var closed: [Mark] = []
    for blob in letters.sorted(by: { $0.left < $1.left }) {
      let passed = open.partition { $0.columns.upperBound + heights.upperBound < blob.columns.lowerBound }
      closed += open[passed...]
      open.removeSubrange(passed...)
      if let index = open.firstIndex(where: { $0.continues(with: blob) }) {
        open[index].add(blob)
      } else {
        open.append(Mark(columns: blob.columns, rows: blob.rows))
      }
    }
    return (closed + open).filter { $0.letters <= mostLetters && heights.contains($0.rows.count) }
  }

  /// The contrast-to-noise ratio of a box's ink against a ring around it.
  private static func isolation(of box: LineBox, in pyramid: Pyramid) -> Double {
    let view = LineView(box, height: 10, margin: (3, 2), in: pyramid)
    var ring = view.grays[view.columns, view.rows.prefix(1)]
    ring += view.grays[view.columns, view.rows.suffix(1)]
    ring += view.grays[view.columns.prefix(2), view.boxRows]
    ring += view.grays[view.columns.suffix(2), view.boxRows]

    let contrast = view.grays[view.boxColumns, view.boxRows].quantile(inkQuantile) - ring.quantile(0.5)
    guard contrast > Float(Ink.faintest) else { return 0 }
    let noise = ring.quantile(ringQuantiles.upperBound) - ring.quantile(ringQuantiles.lowerBound)
    return Double(contrast / (noise + noiseFloor))
  }
}

extension Range<Int> {
  fileprivate func joined(_ other: Self) -> Self {
    Swift.min(lowerBound, other.lowerBound)..<Swift.max(upperBound, other.upperBound)
  }
}
