import Imaging

/// Where the letters stand in a straight strip of one line, and how much they stand out.
struct StripInk {
  /// The darkest and lightest pixels beyond these shares are specks and glints.
  private static let typicalQuantiles = 0.05...0.95

  let rows: Range<Int>
  /// The brightness of the darker and of the lighter of ink and background.
  let levels: ClosedRange<Int>

  var contrast: Int { levels.upperBound - levels.lowerBound }

  init(_ strip: Bitmap) {
    let gray = strip.gray
    rows = Self.lettered(rowsOf: gray)
    levels = Self.levels(of: gray.pixels[rows.lowerBound * gray.width..<rows.upperBound * gray.width])
  }

  /// The rows around the middle that are busier than the background.
  private static func lettered(rowsOf gray: Bitmap) -> Range<Int> {
    let activity = (0..<gray.height).map { Self.activity(ofRow: $0, in: gray) }
    let middle = gray.height / 2
    let busy = activity[middle - middle / 3...middle + middle / 3].sorted()[middle / 3]
    let quiet = activity.min() ?? 0
    func isBackground(_ row: Int) -> Bool { activity[row] < quiet + (busy - quiet) / 5 }

    // Nothing is thinner than a third of the strip, and its outermost rows are always margin.
    let core = gray.height / 6
    let edge = gray.height / 12
    let backgroundAbove = (edge..<middle - core).last(where: isBackground) ?? edge - 1
    let backgroundBelow =
      (middle + core..<gray.height - edge).first(where: isBackground) ?? gray.height - edge
    return backgroundAbove + 1..<backgroundBelow
  }

  /// The sum of the squared steps in brightness along a row.
  private static func activity(ofRow row: Int, in gray: Bitmap) -> Int {
    var sum = 0
    for index in row * gray.width..<(row + 1) * gray.width - 2 {
      let step = Int(gray.pixels[index + 2]) - Int(gray.pixels[index])
      sum += step * step
    }
    return sum
  }

  private static func levels(of pixels: ArraySlice<UInt8>) -> ClosedRange<Int> {
    var counts = [Int](repeating: 0, count: 256)
    for level in pixels { counts[Int(level)] += 1 }

    func level(ranked share: Double) -> Int {
      var remaining = Int(share * Double(pixels.count))
      for (level, count) in counts.enumerated() {
        remaining -= count
        if remaining < 0 { return level }
      }
      return counts.count - 1
    }
    return level(ranked: typicalQuantiles.lowerBound)...level(ranked: typicalQuantiles.upperBound)
  }
}
