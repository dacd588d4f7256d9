/// A country that clothes are made in.
struct Country: Hashable {
  /// A name of a country, as found on a tag.
  typealias Match = Lexicon<Country>.Match

  /// The English short name.
  let name: String
  /// Whether a tag that names it nearly always means the origin, and not an address or a size system.
  let impliesOrigin: Bool

  static let names = lexicon { [$0[Column.name]] + $0.list(Column.otherNames) }
  /// The countries by their states and cities, which give an origin only after a phrase.
  static let regions = lexicon { $0.list(Column.regions) }
  /// The countries by the first word of `AMERICAN MADE`.
  static let adjectives = lexicon { $0.list(Column.adjectives) }

  /// The columns of countries.txt.
  private enum Column {
    static let name = 0
    static let otherNames = 1
    static let impliesOrigin = 2
    static let regions = 3
    static let adjectives = 4
  }

  private static func lexicon(of spellings: (EmbeddedTable.Row) -> [String]) -> Lexicon<Country> {
    Lexicon(
      table: Embedded.countriesTXT,
      meaning: { Country(name: $0[Column.name], impliesOrigin: $0[Column.impliesOrigin] == "*") },
      spellings: spellings)
  }
}
