/// A spatial index: glyphs sorted into square cells, to find those that could be neighbours in a line.
struct GlyphGrid {
  /// In pixels.
  private static let cellSide: Float = 32
  /// The most that the stronger of two neighbours' contrasts may be, in units of the weaker.
  private static let mostContrastRatio: Float = 1.9
  /// The most that two neighbours' grays may differ, in the same unit.
  private static let mostGrayDifference: Float = 0.7

  /// What the search needs of a glyph, small enough to stay in the cache.
  private struct Entry {
    var glyph: Int32
    var center: SIMD2<Float>
    var size: Float
    var contrast: Float
    var gray: Float

    init(_ glyph: Glyph, at index: Int) {
      self.glyph = Int32(index)
      center = glyph.center
      size = glyph.size.max()
      contrast = glyph.contrast
      gray = glyph.gray
    }

    /// Whether `other` is smaller, of similar ink and within `reach`; its index breaks a tie in size.
    @inline(__always)
    func pairs(with other: Entry, within reach: Float) -> Bool {
      let offset = other.center - center
      let weaker = min(contrast, other.contrast)
      let isNear = offset.x * offset.x + offset.y * offset.y < reach * reach
      let isSmaller = other.size < size || (other.size == size && other.glyph < glyph)
      let hasSimilarContrast = max(contrast, other.contrast) < mostContrastRatio * weaker
      let hasSimilarGray = abs(other.gray - gray) < mostGrayDifference * weaker
      return isNear && isSmaller && hasSimilarContrast && hasSimilarGray
    }
  }

  private let columns: Int
  private let rows: Int
  /// Cell by cell, row by row.
  private let entries: [Entry]
  /// Where each cell's entries start, and lastly where they all end.
  private let cellStarts: [Int]

  init(_ glyphs: [Glyph]) {
    let unsorted = glyphs.indices.map { Entry(glyphs[$0], at: $0) }
    let farthest = unsorted.reduce(SIMD2<Float>.zero) { pointwiseMax($0, $1.center) }
    let columns = Self.cell(at: farthest.x) + 1
    let rows = Self.cell(at: farthest.y) + 1
    let cells = unsorted.map { Self.cell(at: $0.center.y) * columns + Self.cell(at: $0.center.x) }

    // A counting sort.
    var starts = [Int](repeating: 0, count: columns * rows + 1)
    for cell in cells { starts[cell + 1] += 1 }
    for cell in 1..<starts.count { starts[cell] += starts[cell - 1] }
    var free = starts
    var entries = unsorted
    for (entry, cell) in zip(unsorted, cells) {
      entries[free[cell]] = entry
      free[cell] += 1
    }

    self.columns = columns
    self.rows = rows
    self.entries = entries
    cellStarts = starts
  }

  /// Calls `body` with the index of each smaller glyph of similar ink whose centre is within `reach` of a glyph's.
  @inline(__always)
  func forEachPartner(of glyph: Glyph, at index: Int, within reach: Float, _ body: (Int) -> Void) {
    let entry = Entry(glyph, at: index)
    let left = max(0, Self.cell(at: entry.center.x - reach))
    let right = min(columns - 1, Self.cell(at: entry.center.x + reach))
    let top = max(0, Self.cell(at: entry.center.y - reach))
    let bottom = min(rows - 1, Self.cell(at: entry.center.y + reach))
    for row in top...bottom {
      for entryIndex in cellStarts[row * columns + left]..<cellStarts[row * columns + right + 1] {
        if entry.pairs(with: entries[entryIndex], within: reach) { body(Int(entries[entryIndex].glyph)) }
      }
    }
  }

  private static func cell(at coordinate: Float) -> Int { Int(coordinate / cellSide) }
}
