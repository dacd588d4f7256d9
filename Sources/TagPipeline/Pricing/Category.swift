/// What a comp's garment column says, which may be as exact as "cardigan" or as broad as "Coats & Jackets".
struct Category: Sendable {
  let garment: Garment
  private let family: GarmentFamily?
  private let isExact: Bool
  /// Whether it lists several kinds, so that its last word speaks for only some of its comps.
  private let isList: Bool
  /// The garment that it ends in, as "Denim Jackets" does.
  private let lastGarment: Garment?

  /// `nil` for a blank column.
  init?(_ text: String) {
    guard let garment = Garment(named: text) else { return nil }
    let words = Words(text)
    self.garment = garment
    family = GarmentFamily(label: text)
    isExact = Garment.vocabulary.contains(words.bytes[...]) && !["top", "shoes"].contains(garment.name)
    isList = text.contains { "&,/".contains($0) } || Words("and").stand(in: words.bytes[...])
    lastGarment = isList ? nil : Garment(inTitle: words)
  }

  /// The more exact garment that a comp's title adds to the category, if any, and the comp's family.
  func narrowed(by title: Words) -> (garment: Garment?, family: GarmentFamily?) {
    guard !isExact else { return (nil, family) }
    let titleFamily = GarmentFamily(inTitle: title)
    let isContradicted = family?.wear != nil && titleFamily?.wear != nil && family?.wear != titleFamily?.wear
    let exact = (isContradicted ? nil : Garment(inTitle: title)) ?? lastGarment
    let keepsFamily = isContradicted || (!isList && family?.wear != nil)
    return (exact == garment ? nil : exact, keepsFamily ? family : titleFamily ?? family)
  }
}
