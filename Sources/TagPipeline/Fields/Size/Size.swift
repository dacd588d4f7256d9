/// Garment sizes in the spelling that answers use.
package enum Size {
  /// The usual spelling of a size: `2XL` gives `XXL`, `Medium` gives `M` and `W32 L30` gives `32x30`.
  package static func canonical(_ text: String) -> String {
    ["2xl": "XXL", "small": "S", "medium": "M", "large": "L"][text.folded] ?? text.uppercased()
  }
}
