import Imaging

/// A rectangle of a gray picture around a letter or a short word.
struct InkMark {
  let columns: Range<Int>
  let rows: Range<Int>

  private static let fewestPixels = 13
  private static let leastFill = 0.25
  private static let widestAspect = 3.0

  private static let leastSharedRows = 0.6
  /// In heights of a letter.
  private static let letterGaps = -0.25..<0.7

  /// The shares of the border around a clear mark, and of the room beside it, that may look like ink.
  private static let mostInkOnBorder = 0.2
  private static let mostInkBeside = 0.3

  /// The bounds of a blob that has the shape of a letter; threads and frames are thinner or longer.
  init?(letter blob: Blobs.Blob) {
    guard blob.area >= Self.fewestPixels, blob.fill > Self.leastFill, blob.aspect < Self.widestAspect else {
      return nil
    }
    self.init(columns: blob.columns, rows: blob.rows)
  }

  private init(columns: Range<Int>, rows: Range<Int>) {
    self.columns = columns
    self.rows = rows
  }

  var aspect: Double { Double(columns.count) / Double(rows.count) }

  /// Whether this mark is the next letter of the word `other`.
  func continues(_ other: InkMark) -> Bool {
    let shared = Double(rows.clamped(to: other.rows).count) / Double(max(rows.count, other.rows.count))
    let gap = Double(columns.lowerBound - other.columns.upperBound) / Double(rows.count)
    return shared > Self.leastSharedRows && Self.letterGaps.contains(gap)
  }

  func joined(with other: InkMark) -> InkMark {
    func union(_ first: Range<Int>, _ second: Range<Int>) -> Range<Int> {
      min(first.lowerBound, second.lowerBound)..<max(first.upperBound, second.upperBound)
    }
    return InkMark(columns: union(columns, other.columns), rows: union(rows, other.rows))
  }

  /// Whether the mark has more than `contrast` against plain background on all sides, unlike fabric or part of a word.
  func standsClear(in gray: Bitmap, inked: Bitmap, contrast: Int) -> Bool {
    guard let border = border(in: gray) else { return false }
    let marks = zip(gray.levels(columns, rows), inked.levels(columns, rows))
    let strokes = marks.compactMap { level, mark in mark == 0 ? nil : level }
    let ink = strokes.reduce(0, +) / strokes.count
    let background = border.sorted()[border.count / 2]
    guard abs(ink - background) > contrast else { return false }

    let clutter = border.count { 2 * abs($0 - background) > abs(ink - background) }
    guard Double(clutter) / Double(border.count) < Self.mostInkOnBorder else { return false }

    return sides(in: gray).allSatisfy { side in
      let inkBeside = side.count { abs($0 - ink) < abs($0 - background) }
      return Double(inkBeside) / Double(side.count) <= Self.mostInkBeside
    }
  }

  /// The levels in a thin frame around the mark; `nil` if that would leave the picture.
  private func border(in gray: Bitmap) -> [Int]? {
    let margin = max(2, rows.count / 5)
    let left = columns.lowerBound
    let right = columns.upperBound
    let top = rows.lowerBound
    let bottom = rows.upperBound
    guard min(left, top, gray.width - right, gray.height - bottom) >= margin else { return nil }

    let wide = left - margin..<right + margin
    let above = gray.levels(wide, top - margin..<top)
    let below = gray.levels(wide, bottom..<bottom + margin)
    let before = gray.levels(left - margin..<left, rows)
    let after = gray.levels(right..<right + margin, rows)
    return above + below + before + after
  }

  /// The levels to the left and to the right of the mark, where the next letter of a word would stand.
  private func sides(in gray: Bitmap) -> [[Int]] {
    let reach = rows.count * 3 / 4
    let before = columns.lowerBound - reach..<columns.lowerBound
    let after = columns.upperBound..<columns.upperBound + reach
    return [gray.levels(before, rows), gray.levels(after, rows)]
  }
}

extension Bitmap {
  /// The levels of a gray rectangle, without the columns that lie outside the picture.
  fileprivate func levels(_ columns: Range<Int>, _ rows: Range<Int>) -> [Int] {
    let columns = columns.clamped(to: 0..<width)
    return rows.flatMap { row in columns.map { Int(pixels[row * width + $0]) } }
  }
}
