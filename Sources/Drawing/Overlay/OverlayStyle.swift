import Imaging

/// The colours, type and badges that tie a box on the photo to its row in the list.
struct OverlayStyle {
  static let background = Color(hex: 0x14181F)
  static let text = Color(hex: 0xF2F4F7)
  static let faint = Color(hex: 0x98A2B3)
  static let badgeRadius = 11.0
  private static let amber = Color(hex: 0xFFC233)
  private static let blue = Color(hex: 0x6CB8F0)

  let regular: Typeface
  let bold: Typeface

  init() throws(FontError) {
    regular = try Typeface(.sans)
    bold = try Typeface(.sansBold)
  }

  /// Amber for a line that gave a field and blue for the rest, a pair that colour-blind eyes tell apart.
  func accent(_ caption: String?) -> Color { caption == nil ? Self.blue : Self.amber }

  func drawBadge(_ number: Int, at center: Position, color: Color, on bitmap: inout Bitmap) {
    bitmap.stroke([center, center], width: 2 * Self.badgeRadius + 2, color: Self.background)
    bitmap.stroke([center, center], width: 2 * Self.badgeRadius, color: color)
    let digitSize = number < 100 ? 12.0 : 9.0
    let digits = bold.lettering(String(number), size: digitSize)
    bitmap.draw(
      digits, x: Int(center.x) - digits.width / 2 + 1, y: Int(center.y) - digits.height / 2,
      color: Self.background)
  }
}
