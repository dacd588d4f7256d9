/// A country that clothes are made in.
struct Country: Hashable {
  /// The English short name.
  let name: String
  /// Whether a tag that names it nearly always means the origin, and not an address or a size system.
  let impliesOrigin: Bool

  static let names = EmbeddedTable(Embedded.countriesTXT).reduce(into: Lexicon<Country>()) { names, row in
    let country = Country(name: row[0], impliesOrigin: row[2] == "*")
    for spelling in [row[0]] + row.list(1) { names.insert(spelling.foldedBytes, country) }
  }

  /// The words that introduce a country of origin.
  static let originPhrases = Lexicon(
    listing: """
      made in|assembled in|sewn in|manufactured in|tailored in|knit in|knitted in|crafted in|produced in
      product of|country of origin|fabriqué en|fabriqué au|fabriqué aux|fabriqué à|fait en|fait au|fait aux
      confectionné en|confectionné au|hecho en|hecho en los|fabricado en|fabricado em|fabricado na|fabricado no
      feito em|feito na|feito no|hergestellt in|prodotto in|fabbricato in|fatto in|gemaakt in|vervaardigd in
      tillverkad i|dibuat di|buatan|сделано в|сделано во|产地
      """)

  /// The folded English short name of a label such as `Viet Nam` or `Made in the U.S.A.`.
  static func key(for label: String) -> String {
    let bytes = label.foldedBytes[...]
    let name = bytes[(originPhrases.longestMatch(startOf: bytes)?.range.upperBound ?? 0)...]
    let country = names[bytes] ?? names[name] ?? names[name.trimmingPrefix("the".utf8)]
    return country?.name.folded ?? String(decoding: name.isEmpty ? bytes : name, as: UTF8.self)
  }
}
