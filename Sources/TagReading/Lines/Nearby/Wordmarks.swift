import Foundation

/// Finds heavy lettering that has run together, or into a logo, and so makes one blob and no chain.
enum Wordmarks {
  /// How far beyond the lines blobs are sought, in line heights across and down.
  private static let searchMargin = SIMD2<Double>(8, 20)
  /// The pixels to a line's height in each view.
  private static let resolutions = [8.0, 4]
  private static let strokeRadius = 10

  // The shape of a blob, in the pixels of a view.
  private static let heights = 12...64
  private static let aspects = 0.8...6.0
  private static let leastFill = 0.2
  /// The mean number of strokes that a row crosses.
  private static let leastStrokes = 1.4

  // The caps and weights of a blob's score.
  private static let strokesCap = 3.0
  private static let fillCap = 0.4
  private static let fillWeight = 3.0
  private static let distancePenalty = 0.04

  /// The blobs near a tag's lines that could be such lettering, the likeliest first.
  static func candidates(in neighbourhood: Neighbourhood, of pyramid: Pyramid) -> [Candidate] {
    let found = resolutions.flatMap { resolution in
      let view = neighbourhood.view(margin: searchMargin, resolution: resolution, in: pyramid)
      return candidates(in: view, of: neighbourhood)
    }
    return found.sorted { $0.score > $1.score }
  }

  private static func candidates(in view: LineView, of neighbourhood: Neighbourhood) -> [Candidate] {
    let ink = Ink(in: view.grays.bitmap.smoothed(), radius: strokeRadius)
    let blobs = Blobs(in: ink.mask)
    return blobs.all.compactMap { blob in
      guard heights.contains(blob.height), aspects.contains(blob.aspect), blob.fill > leastFill else {
        return nil
      }
      var runs = 0
      blobs.forEachRun(of: blob) { _ in runs += 1 }
      let strokes = Double(runs) / Double(blob.height)
      let contrast = Double(blobs.sum(of: ink.bitmap, over: blob)) / Double(blob.area)
      guard contrast > Double(Ink.faintest), strokes > leastStrokes else { return nil }

      let box = view.box(columns: blob.columns, rows: blob.rows)
      let size = min(strokes, strokesCap) * box.height / neighbourhood.lineHeight
      let boldness = log(contrast) + log(size) / 2 + fillWeight * min(blob.fill, fillCap)
      return Candidate(box: box, score: boldness - distancePenalty * neighbourhood.distance(to: box))
    }
  }
}
