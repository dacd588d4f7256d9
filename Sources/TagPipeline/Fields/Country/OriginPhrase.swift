/// The words that introduce a country of origin.
enum OriginPhrase {
  static let fixed = Lexicon(
    listing: """
      made in|assembled in|sewn in|manufactured in|tailored in|knit in|knitted in|crafted in|produced in
      product of|country of origin|fabriqué en|fabriqué au|fabriqué aux|fabriqué à|fait en|fait au|fait aux
      confectionné en|confectionné au|hecho en|hecho en los|fabricado en|fabricado em|fabricado na|fabricado no
      feito em|feito na|feito no|hergestellt in|prodotto in|fabbricato in|fatto in|gemaakt in|vervaardigd in
      tillverkad i|dibuat di|buatan|сделано в|сделано во|产地
      """)
  /// Rarer phrases, which count only as whole words and are never guessed from a misreading.
  private static let rare = Lexicon(
    listing: """
      origin|origine|origen|origem|COO|country of manufacture|herkunft|herkunftsland|ursprungsland|herstellungsland
      hergestellt in der|hergestellt in den|gefertigt in|confeccionado en|confeccionado em|elaborado en|hecha en
      fabricada en|producido en|produzido em|produzido no|produzido na|fabriquée en|confezionato in|realizzato in
      geproduceerd in|fremstillet i|produceret i|produsert i|laget i|valmistettu|valmistusmaa|wyprodukowano w
      wyprodukowano we|vyrobeno v|fabricat în|üretim yeri|menşei|sản xuất tại|изготовлено в|произведено в
      страна производства|원산지|제조국|제조국명|原産国|生産国
      """)
  /// Verbs that a few words may part from their `in`, as in `CRAFTED WITH PRIDE IN`.
  private static let verbs = Lexicon(
    listing: """
      made|handmade|crafted|handcrafted|sewn|handsewn|stitched|assembled|manufactured|mfg|mfd|tailored|knit|knitted
      handknit|handwoven|woven|produced|built|constructed|fabriqué|fait|hecho|fabricado|fatto|feito|tricoté|cousu
      """)
  private static let prepositions = Lexicon(listing: "in|en|au|aux|em")
  /// The cloth may come from one country and the garment from another.
  private static let clothVerbs = Lexicon(listing: "knit|woven")
  /// What is made elsewhere than the garment, as in `FABRIC MADE IN ITALY`.
  private static let components = Lexicon(
    listing: """
      fabric|fabrics|cloth|yarn|yarns|leather|tissu|tela|tejido|tessuto|stoff|label|hanger|thread|buttons|zipper
      packaging|components
      """)
  /// What the `in` belongs to in `MADE WITH COTTON GROWN IN`.
  private static let otherVerbs = Lexicon(
    listing:
      "grown|woven|spun|milled|dyed|printed|designed|styled|sourced|tanned|based|sale|sold|born|developed")
  private static let mostWordsBetween = 5

  /// The bytes of each phrase that speaks of the garment itself.
  static func occurrences(in text: TagText) -> [Range<Int>] {
    var found = fixed.matches(in: text.bytes[...]).map(\.range)
    var endsPhrase = [Bool](repeating: false, count: text.bytes.count + 1)
    for phrase in found { endsPhrase[phrase.upperBound] = true }
    for token in text.tokens.indices {
      let phrase = text.phrase(at: token, in: rare)?.range ?? partedPhrase(at: token, in: text)
      guard let phrase, !endsPhrase[phrase.upperBound] else { continue }
      endsPhrase[phrase.upperBound] = true
      found.append(phrase)
    }
    return found.filter { !isOfComponent($0, in: text) }
  }

  static func isOfCloth(_ phrase: Range<Int>, in text: TagText) -> Bool {
    clothVerbs.longestMatch(startOf: text.bytes[phrase]) != nil
  }

  static func isOfComponent(_ phrase: Range<Int>, in text: TagText) -> Bool {
    let token = text.token(at: phrase.lowerBound)
    return text.tokens[token].before == .space && components.contains(text[token - 1])
  }

  private static func partedPhrase(at verb: Int, in text: TagText) -> Range<Int>? {
    guard verbs.contains(text[verb]) else { return nil }
    for token in (verb + 1..<text.tokens.count).prefix(mostWordsBetween + 1) {
      let word = text[token]
      if prepositions.contains(word) { return text.byteRange(ofTokens: verb..<token + 1) }
      let isOtherMatter = components.contains(word) || otherVerbs.contains(word) || verbs.contains(word)
      if isOtherMatter || Fibre.names.contains(word) { return nil }
    }
    return nil
  }
}
