import Imaging

/// Background added around a picture that was cropped to its letters, since lines are found by the background
/// beside them.
struct Padding {
  /// More oblong than a camera's frame.
  private static let croppedAspect = 1.9
  /// A level within this share of the range from either end is plain ink or plain background.
  private static let toneWidth = 0.2
  private static let leastPlainShare = 0.7
  /// The share of the border that ink and background must each have, if letters touch it.
  private static let leastBorderShare = 0.02
  /// The padding's width, as a share of the picture's shorter side.
  private static let widthShare = 0.6
  /// About how many pixels are sampled, and the share of them at either end that counts as specks.
  private static let sampleCount = 2000
  private static let speckShare = 0.03

  private let gray: Bitmap
  /// The darkest and the lightest level but for specks. Either may be the background.
  let tones: [UInt8]
  /// The one of those that covers more of the picture.
  let commonerTone: UInt8
  private let plainShare: Double

  init(around gray: Bitmap) {
    self.gray = gray
    // An odd step keeps the sample off any one column.
    let step = (gray.pixels.count / Self.sampleCount) | 1
    let levels = stride(from: 0, to: gray.pixels.count, by: step).map { Double(gray.pixels[$0]) }
    let dark = levels.quantile(Self.speckShare)
    let light = levels.quantile(1 - Self.speckShare)
    tones = [UInt8(dark), UInt8(light)]
    let darkShare = Self.share(of: levels, near: dark, range: light - dark)
    let lightShare = Self.share(of: levels, near: light, range: light - dark)
    commonerTone = UInt8(darkShare > lightShare ? dark : light)
    plainShare = darkShare + lightShare
  }

  var width: Int { Int(Self.widthShare * Double(min(gray.width, gray.height))) }

  var isOblong: Bool {
    Double(max(gray.width, gray.height)) > Self.croppedAspect * Double(min(gray.width, gray.height))
  }

  /// Whether the picture is plain print that runs into its edges.
  var isTouchedByInk: Bool {
    guard plainShare > Self.leastPlainShare else { return false }
    let border = borderPixels.map { Double($0) }
    let range = Double(tones[1] - tones[0])
    return tones.allSatisfy { Self.share(of: border, near: Double($0), range: range) > Self.leastBorderShare }
  }

  /// The picture padded with one tone.
  func filled(with tone: UInt8) -> Bitmap {
    let columns = gray.width + 2 * width
    let rows = gray.height + 2 * width
    var pixels = [UInt8](repeating: tone, count: columns * rows)
    for row in 0..<gray.height {
      let start = (row + width) * columns + width
      pixels.replaceSubrange(
        start..<start + gray.width, with: gray.pixels[(row * gray.width)...].prefix(gray.width))
    }
    return Bitmap(width: columns, height: rows, channels: 1, pixels: pixels)
  }

  private var borderPixels: [UInt8] {
    var border = Array(gray.pixels.prefix(gray.width) + gray.pixels.suffix(gray.width))
    for rowStart in stride(from: 0, to: gray.pixels.count, by: gray.width) {
      border.append(gray.pixels[rowStart])
      border.append(gray.pixels[rowStart + gray.width - 1])
    }
    return border
  }

  private static func share(of levels: [Double], near tone: Double, range: Double) -> Double {
    Double(levels.count { abs($0 - tone) < toneWidth * range }) / Double(levels.count)
  }
}
