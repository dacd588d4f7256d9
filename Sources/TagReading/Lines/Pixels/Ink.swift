import Imaging

/// Whether letters are darker or lighter than their background.
enum Polarity: CaseIterable {
  case darkOnLight, lightOnDark
}

/// How far each pixel of a gray bitmap stands out from its background.
///
/// Unlike a difference from the local mean, this top-hat transform ignores shadows and the edge of the tag.
struct Ink {
  /// A difference in gray that is no more than noise.
  static let faintest: UInt8 = 20
  /// The share of the strongest ink nearby that a pixel needs to be in the mask, in 256ths.
  private static let maskShare: UInt16 = 140

  private(set) var bitmap: Bitmap
  private let radius: Int

  /// Finds strokes up to twice `radius` wide.
  init(in gray: Bitmap, polarity: Polarity = .lightOnDark, radius: Int) {
    self.radius = radius
    let window = (radius, radius)
    switch polarity {
    case .darkOnLight:
      let background = gray.dilated(by: window).eroded(by: window)
      bitmap = background.combined(with: gray) { $0 &- $1 }
    case .lightOnDark:
      let background = gray.eroded(by: window).dilated(by: window)
      bitmap = gray.combined(with: background) { $0 &- $1 }
    }
  }

  /// Erases horizontal lines longer than `length`, such as the rule that a size letter stands on.
  mutating func eraseRules(longerThan length: Int) {
    let window = (across: length / 2, down: 0)
    let rules = bitmap.dilated(by: (1, 1)).eroded(by: window).dilated(by: window)
    bitmap = bitmap.combined(with: rules) { $0 > $1 ? $0 &- $1 : 0 }
  }

  /// A local threshold: 255 where a pixel has more than about half of the strongest ink nearby, and 0 elsewhere.
  var mask: Bitmap {
    bitmap.combined(with: bitmap.dilated(by: (radius, radius))) { ink, peak in
      UInt16(ink) << 8 > UInt16(max(peak, Self.faintest)) &* Self.maskShare ? 255 : 0
    }
  }
}
