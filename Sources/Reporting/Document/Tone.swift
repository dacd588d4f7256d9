/// A colour of the app's palette, named as its CSS class is.
enum Tone: String, Sendable, Encodable {
  case high, medium, low, insufficient, accent

  static let gain = high
  static let doubt = medium
  static let loss = low
  static let neutral = insufficient

  /// What says the same to a reader who cannot tell the colours apart.
  var sign: String {
    switch self {
    case .high: "✓"
    case .medium: "?"
    case .low: "✕"
    case .insufficient, .accent: "–"
    }
  }
}

extension HTML.StringInterpolation {
  mutating func appendInterpolation(_ tone: Tone) { appendInterpolation(tone.rawValue) }
}
