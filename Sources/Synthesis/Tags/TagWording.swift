import Foundation
import TagPipeline

/// The facts that all of one garment's tags agree on, and the ways of printing each.
struct TagWording {
  private static let careInstructions = [
    ["MACHINE WASH COLD", "WITH LIKE COLORS", "DO NOT BLEACH", "TUMBLE DRY LOW"],
    ["HAND WASH SEPARATELY", "LAY FLAT TO DRY", "COOL IRON IF NEEDED"],
    ["TURN GARMENT INSIDE OUT", "ONLY NON-CHLORINE", "BLEACH WHEN NEEDED"],
    ["DRY CLEAN ONLY", "NETTOYER À SEC"],
    ["EXCLUSIVE OF DECORATION", "CARE ON REVERSE"],
  ]

  private static let longestBrandLine = 16
  private static let shareOfBrandsOnTwoLines = 0.25
  private static let shareWithCanadianNumber = 0.6
  private static let languageCounts = [(option: 1, weight: 5), (2, 3), (3, 1)]

  let item: Item
  let blend: Blend
  let origin: Origin
  /// Always one of the brand's own catalogued numbers, so a real brand never gets an invented one.
  let number: RegisteredNumber?

  init(_ item: Item, dice: Dice) {
    let numbers = item.maker.entry.numbers.filter { $0.register == .rn }
    self.item = item
    blend = Blend(dice)
    origin = dice.pick(Origin.all)
    number = numbers.isEmpty ? nil : dice.pick(numbers)
  }

  func brand(_ dice: Dice) -> [String] {
    let name = item.maker.entry.brand
    let cased = dice.pick(weighted: [(name.uppercased(), 6), (name, 3), (name.lowercased(), 1)])
    let words = cased.split(separator: " ")
    guard words.count > 1, cased.count > Self.longestBrandLine || dice.chance(Self.shareOfBrandsOnTwoLines)
    else { return [cased] }
    return [words.prefix(words.count / 2), words.dropFirst(words.count / 2)].map { $0.joined(separator: " ") }
  }

  func materials(_ dice: Dice, brief: Bool) -> [String] {
    let english = blend.printed { dice.pick($0.english) }
    switch dice.roll(1...(brief ? 3 : 6)) {
    case 1: return english
    case 2: return english.count == 2 ? [english.joined(separator: dice.pick([" ", ", "]))] : english
    case 3: return blend.printed { "\(dice.pick($0.english))/\($0.french)" }
    case 4: return ["SHELL:"] + english + ["LINING: 100% POLYESTER"]
    case 5: return english + blend.printed(as: \.french)
    default: return english + blend.printed(as: \.spanish)
    }
  }

  func country(_ dice: Dice) -> [String] {
    let lines = ["MADE IN \(origin.english)", "FABRIQUÉ \(origin.french)", "HECHO EN \(origin.spanish)"]
    return Array(lines.prefix(dice.pick(weighted: Self.languageCounts)))
  }

  /// The RN, with the brand's Canadian number beside it on some tags.
  func numbers(_ dice: Dice) -> [String] {
    let american = number.map { dice.pick(["RN ", "RN ", "RN#", "RN# ", "RN", "RN:"]) + $0.digits }
    let showsCanadian = dice.chance(Self.shareWithCanadianNumber)
    let canadian = showsCanadian ? item.maker.entry.numbers.first { $0.register == .ca } : nil
    return [[american, canadian?.description].compactMap(\.self).joined(separator: "  ")]
  }

  func care(_ dice: Dice) -> [String] { dice.pick(Self.careInstructions) }
}
