/// What a garment is made of, largest share first.
struct Blend {
  /// A fibre's US generic name, and how tags print it.
  struct Fibre {
    let name: String
    let english: [String]
    let french: String
    let spanish: String

    static let cotton = Fibre(
      name: "cotton", english: ["COTTON", "COTTON", "ORGANIC COTTON"], french: "COTON", spanish: "ALGODÓN")
    static let polyester = Fibre(
      name: "polyester", english: ["POLYESTER"], french: "POLYESTER", spanish: "POLIÉSTER")
    static let rayon = Fibre(
      name: "rayon", english: ["RAYON", "VISCOSE"], french: "RAYONNE", spanish: "RAYÓN")
    static let nylon = Fibre(
      name: "nylon", english: ["NYLON", "POLYAMIDE"], french: "NYLON", spanish: "NAILON")
    static let spandex = Fibre(
      name: "spandex", english: ["SPANDEX", "ELASTANE"], french: "ÉLASTHANNE", spanish: "ELASTANO")
    static let wool = Fibre(
      name: "wool", english: ["WOOL", "MERINO WOOL", "LAMBSWOOL"], french: "LAINE", spanish: "LANA")
    static let linen = Fibre(name: "linen", english: ["LINEN"], french: "LIN", spanish: "LINO")
    static let acrylic = Fibre(
      name: "acrylic", english: ["ACRYLIC"], french: "ACRYLIQUE", spanish: "ACRÍLICO")
  }

  private static let mixtures: [[Fibre]] = [
    [.cotton], [.cotton], [.polyester], [.wool], [.linen], [.cotton, .polyester], [.cotton, .spandex],
    [.polyester, .spandex], [.nylon, .spandex], [.wool, .nylon], [.acrylic, .wool], [.linen, .rayon],
    [.rayon, .polyester, .spandex], [.cotton, .polyester, .rayon], [.wool, .acrylic, .nylon],
  ]

  /// The percentages of the second and the third fibre.
  private static let minorShares = [20...35, 9...15]
  private static let spandexShares = 2...8

  let parts: [(share: Int, fibre: Fibre)]

  init(_ dice: Dice) {
    let fibres = dice.pick(Self.mixtures)
    let minor = zip(fibres.dropFirst(), Self.minorShares).map { fibre, shares in
      dice.roll(fibre.name == Fibre.spandex.name ? Self.spandexShares : shares)
    }
    let major = 100 - minor.reduce(0, +)
    parts = Array(zip([major] + minor, fibres))
  }

  var label: String { parts.map { "\($0.share) \($0.fibre.name)" }.joined(separator: "; ") }

  /// "60% COTTON" and so on, with each fibre as `name` gives it.
  func printed(as name: (Fibre) -> String) -> [String] { parts.map { "\($0.share)% \(name($0.fibre))" } }
}
