/// A kind of garment, equal for all spellings of it: "Tees" and "T-Shirt".
struct Garment: Hashable, Sendable {
  let name: String

  /// The garment that a column names; names outside the vocabulary match each other as written.
  init?(named text: String) {
    let words = Words(text)
    guard !words.isEmpty else { return nil }
    self = Self.vocabulary[words.bytes[...]] ?? Garment(name: words.joined)
  }

  /// The last garment in a title, since English puts the noun last: a "shirt dress" is a dress.
  init?(inTitle title: Words) {
    guard let garment = Self.vocabulary.lastMeaning(in: title.bytes[...]) else { return nil }
    self = garment
  }

  private init(name: String) { self.name = name }

  /// A name and its plural.
  static func forms(of name: String) -> [String] { [name, name + (name.hasSuffix("ss") ? "es" : "s")] }

  /// The garments by each of their spellings.
  static let vocabulary: Lexicon<Garment> = {
    var vocabulary = Lexicon<Garment>()
    for kind in kinds.split(whereSeparator: { $0 == ";" || $0.isNewline }) {
      let names = kind.split(separator: ",").map { Words($0).joined }
      for form in names.flatMap(forms(of:)) { vocabulary.insert(Array(form.utf8), Garment(name: names[0])) }
    }
    return vocabulary
  }()

  /// The synonyms of each kind, its own name first.
  private static let kinds = """
    t-shirt, tee, tshirt, tee shirt; shirt, button down, button up; polo, polo shirt; blouse; top; tunic
    tank, tank top, camisole, cami; bodysuit; jersey; henley; kimono; poncho
    sweater, jumper; cardigan, cardigan sweater; sweatshirt; hoodie, hoody, hooded sweatshirt; pullover; fleece
    jacket, windbreaker; coat, parka, raincoat, peacoat; blazer, sport coat; vest, gilet; suit; tracksuit
    jeans; pants, trousers, chinos, slacks; joggers, sweatpants; leggings, legging; shorts; skirt; skort; overalls
    dress, gown, sundress; jumpsuit; romper; swimwear, swimsuit, bikini, swim trunks, bathing suit
    bra, bralette; underwear; pajamas, pyjamas; robe; socks; scarf, scarves; hat, beanie; gloves; belt
    shoes, sneakers, trainers; boots; sandals; bag, handbag, purse, tote, backpack
    """
}
