/// The key of a garment: its family, by which `Denim Jacket` is `outerwear`, or else its own name.
package enum GarmentKey {
  /// Words after which the last word misleads: a bikini top is no top.
  private static let swimAndSleepWear: Set = ["bikini", "tankini", "swim", "pajama", "pyjama"]

  package static func of(_ text: String) -> String {
    let words = text.spelledWords.prefix { $0 != "with" }
    let whole = words.joined()
    guard !words.contains(where: swimAndSleepWear.contains) else { return whole }
    // The last garment named decides, as in "shirt dress" and "dress shirt".
    if let last = words.compactMap(family).last { return last }
    return family(of: whole) ?? singular(whole)
  }

  private static func family(of word: String) -> String? {
    Synonyms.families[word] ?? Synonyms.families[singular(word)] ?? Synonyms.families[word + "s"]
  }

  private static func singular(_ word: String) -> String {
    if word.hasSuffix("sses") { return String(word.dropLast(2)) }
    return word.hasSuffix("s") && !word.hasSuffix("ss") ? String(word.dropLast()) : word
  }
}

extension Synonyms {
  fileprivate static let families = Synonyms(
    """
    top: t-shirt, tee, shirt, polo, blouse, tunic, tank, cami, camisole, jersey, sweater, jumper, sweatshirt
    top: hoodie, hoody, pullover, henley, turtleneck, longsleeve, crewneck, sling
    outerwear: outwear, jacket, coat, blazer, vest, cardigan, fleece, parka, anorak, windbreaker, overcoat
    outerwear: raincoat, shacket, waistcoat, gilet
    trousers: jeans, pants, joggers, leggings, jeggings, sweatpants, chinos, slacks, capris, khakis, culottes
    shorts: boardshorts
    skirt: miniskirt
    dress: gown, sundress, minidress, shirtdress
    shoes: boots, sandals, sneakers, trainers, footwear, booties, heels, pumps, loafers, flats, clogs, mules
    shoes: slippers, cleats, flip flops
    hat: cap, beanie, snapback, fedora, beret
    """)
}
