import Drawing

/// How a tag is made: its finish, colours and type.
struct TagStyle {
  enum Finish: String {
    /// Letters of coloured thread, ragged where they cross the weave.
    case woven
    /// Ink on satin, which lets the back's print show through.
    case printed
  }

  private static let brandFonts =
    [
      "URWGothic-Demi", "URWGothic-Book", "URWBookman-Demi", "C059-Bold", "P052-Roman",
      "NimbusSans-BoldItalic", "NimbusSansNarrow-Bold", "Z003-MediumItalic",
    ].map(Font.urw)
    + ["Serif-Bold", "Sans-Bold"].map(Font.liberation) + [Font.dejaVu("DejaVuSerif-Bold")]
  private static let detailFonts =
    [
      "NimbusSans-Regular", "NimbusSans-Bold", "NimbusSansNarrow-Regular", "NimbusSansNarrow-Bold",
      "URWGothic-Demi",
    ].map(Font.urw)
    + ["Sans-Regular", "Serif-Bold", "Mono-Bold"].map(Font.liberation) + [Font.sans]
  private static let paleGrounds = [0xF1EFE8, 0xF4F4F4, 0xE6DFCC, 0xD9D9D6, 0xE9D8B8, 0xE8B9B4]
  private static let darkGrounds = [0x17181A, 0x17181A, 0x1A2747, 0x233F33, 0x9E1C22, 0x3A4F8C, 0x41362E]
  private static let paleInks = [0xF2F2EE, 0xD9D9D9, 0xE6CE7E]
  private static let darkInks = [0x1B1B1D, 0x1B1B1D, 0x4A4A4C, 0x1C2A52]
  private static let brandColors = [0xB01E24, 0x1F5A3C, 0x1D3F8F]
  private static let shareWithColoredBrand = 0.25

  let finish: Finish
  let isLightOnDark: Bool
  let ground: Color
  let ink: Color
  let brandInk: Color
  let brandFont: Font
  let detailFont: Font

  init(for kind: Tag.Kind, dice: Dice) {
    finish = dice.chance(kind.wovenShare) ? .woven : .printed
    isLightOnDark = dice.chance(kind.darkShare)
    ground = Color(hex: dice.pick(isLightOnDark ? Self.darkGrounds : Self.paleGrounds))
    ink = Color(hex: dice.pick(isLightOnDark ? Self.paleInks : Self.darkInks))
    let hasColoredBrand = !isLightOnDark && dice.chance(Self.shareWithColoredBrand)
    brandInk = hasColoredBrand ? Color(hex: dice.pick(Self.brandColors)) : ink
    brandFont = dice.pick(Self.brandFonts)
    detailFont = dice.pick(Self.detailFonts)
  }
}

extension Tag.Kind {
  fileprivate var wovenShare: Double {
    switch self {
    case .neck: 0.7
    case .full: 0.3
    case .care, .blank: 0.05
    }
  }

  fileprivate var darkShare: Double { self == .care ? 0.15 : 0.42 }
}
