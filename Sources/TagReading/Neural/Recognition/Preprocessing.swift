import Imaging
import Transcript

/// How a box of the photo is preprocessed for the recognition model.
struct Preprocessing {
  /// The strip's width, as a multiple of that which keeps the box's proportions.
  private let stretch: Double
  private let smooths: Bool

  /// A strip is not squeezed below this width, where there is little to save.
  private static let shortStrip = 80.0
  /// A strip up to this wide is read at full height: it costs little, and its few letters have no neighbours to go by.
  private static let widestFullHeightStrip = 96
  private static let widths = 32.0...1600.0
  /// So few rows of detail melt the threads of woven letters into strokes.
  private static let smoothRows = 22
  /// The levels to which the darker and the lighter of ink and background are spread, and the least that are spread so.
  private static let spreadLevels = 30..<225
  private static let leastContrast = 16

  static func plain(stretch: Double) -> Preprocessing { Preprocessing(stretch: stretch, smooths: false) }

  /// In gray, at full contrast and without fine detail.
  static func smoothed(stretch: Double) -> Preprocessing { Preprocessing(stretch: stretch, smooths: true) }

  /// The width of a strip that keeps the proportions of `box`.
  static func naturalWidth(of box: TextBox) -> Double {
    Double(RecognitionModel.fullHeight) * box.width / box.height
  }

  func width(for box: TextBox) -> Int {
    let natural = Self.naturalWidth(of: box)
    let wanted = max(natural * stretch, min(natural, Self.shortStrip))
    let columns = min(max(wanted, Self.widths.lowerBound), Self.widths.upperBound)
    let steps = (columns / Double(RecognitionModel.columnsPerStep)).rounded()
    return Int(steps) * RecognitionModel.columnsPerStep
  }

  /// A first reading of a long line makes do with fewer rows.
  func height(for box: TextBox, model: RecognitionModel) -> Int {
    smooths || width(for: box) <= Self.widestFullHeightStrip ? RecognitionModel.fullHeight : model.leastHeight
  }

  func applied(to strip: Bitmap, ink: StripInk) -> Bitmap {
    guard smooths else { return strip }
    let darkest = ink.levels.lowerBound
    let contrast = max(Self.leastContrast, ink.contrast)
    let levels = (0..<256).map { (level: Int) in
      UInt8(clamping: Self.spreadLevels.lowerBound + (level - darkest) * Self.spreadLevels.count / contrast)
    }
    var gray = strip.gray
    gray.pixels = gray.pixels.map { levels[Int($0)] }
    return gray.resized(width: strip.width * Self.smoothRows / strip.height, height: Self.smoothRows)
      .resized(width: strip.width, height: strip.height)
  }
}
