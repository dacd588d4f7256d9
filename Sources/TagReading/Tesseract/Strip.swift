import Foundation
import Imaging

/// A line's box cut out straight, as dark text on a clean white background.
struct Strip {
  /// The letter that `flanked` draws.
  static let flank: Character = "H"
  /// How many times `repeated` shows the strip.
  static let repeats = 3

  /// The height of the network's input, so that Tesseract has nothing to rescale.
  private static let height = 36
  /// Tesseract reads a wider margin as quotation marks and full stops.
  private static let margin = 4
  /// The pixels over which ink beyond the box fades out.
  private static let fadeLength = 2.0
  /// The share of the box that is drawn full white.
  private static let whiteShare = 0.35

  // The flanking letter, in pixels.
  private static let flankWidth = 23
  private static let flankMargin = 3
  private static let flankStroke = 4

  let bitmap: Bitmap
  private let letterRows: Range<Int>

  init(_ box: LineBox, lettering: Lettering, style: StripStyle, in pyramid: Pyramid) {
    let view = LineView(
      box, height: style.letterHeight, margin: (Self.margin, (Self.height - style.letterHeight) / 2),
      stretch: style.stretch * pow(lettering.narrowness, style.widthCorrection), slant: lettering.slant,
      in: pyramid)
    let gray = view.grays.bitmap.smoothed(across: style.blur.across, down: style.blur.down)
    let ink = Ink(in: gray, radius: style.widestStroke / 2).bitmap

    let darkness = Self.darkness(of: ink, in: view, style: style)
    let across = Self.fading(over: view.columns, beyond: view.boxColumns, slack: style.slack)
    let down = Self.fading(over: view.rows, beyond: view.boxRows, slack: style.slack)
    letterRows = view.boxRows
    bitmap = Bitmap(width: ink.width, height: ink.height) { pixels in
      for row in view.rows {
        for column in view.columns {
          let index = row * ink.width + column
          pixels[index] = UInt8(255 * (1 - darkness[Int(ink.pixels[index])] * across[column] * down[row]))
        }
      }
    }
  }

  /// The strip between two capitals H, which show the size and case that Tesseract cannot tell from a lone letter.
  var flanked: Bitmap {
    let letter = flankLetter
    return Self.joined([letter, bitmap, letter])
  }

  /// The strip several times over: another way to make a word of a lone letter.
  var repeated: Bitmap { Self.joined(Array(repeating: bitmap, count: Self.repeats)) }

  private var flankLetter: Bitmap {
    let columns = Self.flankMargin..<Self.flankWidth - Self.flankMargin
    let betweenStems = columns.dropFirst(Self.flankStroke).dropLast(Self.flankStroke)
    let bar = (Self.height - Self.flankStroke) / 2..<(Self.height + Self.flankStroke) / 2
    let letter = Bitmap(width: Self.flankWidth, height: Self.height) { pixels in
      pixels.initialize(repeating: .max)
      for row in letterRows {
        for column in columns where bar.contains(row) || !betweenStems.contains(column) {
          pixels[row * Self.flankWidth + column] = 0
        }
      }
    }
    return letter.smoothed()
  }

  private static func joined(_ parts: [Bitmap]) -> Bitmap {
    var pixels: [UInt8] = []
    for row in 0..<height {
      for part in parts { pixels += part.pixels[row * part.width..<(row + 1) * part.width] }
    }
    return Bitmap(width: pixels.count / height, height: height, channels: 1, pixels: pixels)
  }

  /// From 1 to 0 for each row or column, so that neighbouring lines, rules and frames vanish just beyond the box.
  private static func fading(over all: Range<Int>, beyond kept: Range<Int>, slack: Double) -> [Double] {
    all.map { index in
      let beyond = Double(max(kept.lowerBound - index, index + 1 - kept.upperBound))
      return min(1, max(0, 0.5 + (slack - beyond) / fadeLength))
    }
  }

  /// From 0 to 1 for each level of ink, stretched so that the background's texture vanishes and the strokes are black.
  private static func darkness(of ink: Bitmap, in view: LineView, style: StripStyle) -> [Double] {
    var cumulativeHistogram = [Int](repeating: 0, count: 256)
    for row in view.boxRows {
      for column in view.boxColumns { cumulativeHistogram[Int(ink.pixels[row * ink.width + column])] += 1 }
    }
    for level in cumulativeHistogram.indices.dropFirst() {
      cumulativeHistogram[level] += cumulativeHistogram[level - 1]
    }

    let total = Double(view.boxRows.count * view.boxColumns.count)
    func level(above share: Double) -> Double {
      Double(cumulativeHistogram.firstIndex { Double($0) > share * total } ?? 0)
    }
    let white = level(above: whiteShare)
    let span = max(level(above: 1 - style.blackShare) - white, 1)
    return cumulativeHistogram.indices.map { level in
      let linear = min(1, max(0, (Double(level) - white) / span))
      return pow(linear, style.gamma)
    }
  }
}
