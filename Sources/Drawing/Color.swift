/// Red, green and blue, each from 0 to 255.
package typealias Color = SIMD3<Double>

extension Color {
  package static let black = Color(hex: 0x000000)
  package static let white = Color(hex: 0xFFFFFF)

  package init(hex: Int) {
    self.init(Double(hex >> 16 & 0xFF), Double(hex >> 8 & 0xFF), Double(hex & 0xFF))
  }

  /// How bright the colour looks, from 0 to 255, by the weights of ITU-R BT.601.
  package var luminance: Double { 0.299 * x + 0.587 * y + 0.114 * z }

  package func mixed(with other: Color, by share: Double) -> Color { self + (other - self) * share }
}
