import Foundation

/// Garment sizes in the spelling that answers use.
package enum Size {
  /// The usual spelling of a size: `2XL` gives `XXL`, `Medium` gives `M` and `W32 L30` gives `32x30`.
  package static func canonical(_ text: String) -> String {
    parsed(text) ?? text.trimmingCharacters(in: .whitespacesAndNewlines).uppercased()
  }

  /// `10` or `6.5`.
  static func spelling(of number: Double) -> String {
    number == number.rounded() ? String(Int(number)) : String(number)
  }

  private static func parsed(_ text: String) -> String? { SizeFinder(TagText("size " + text)).size?.value }
}
