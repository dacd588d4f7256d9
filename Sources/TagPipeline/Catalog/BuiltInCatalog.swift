extension Catalog {
  /// Brands that turn up in US thrift shops, with the registered numbers for which there is evidence.
  public static let builtIn = Catalog(entries: listedBrands + listedNumbers)

  /// The columns of brands.txt, in which a row such as `tier 2` heads the brands of that tier.
  private enum BrandColumn {
    static let name = 0
    static let aliases = 1
    static let productLines = 2
    static let parent = 3
  }

  /// The columns of registered-numbers.csv.
  private enum NumberColumn {
    static let register = 0
    static let digits = 1
    static let brands = 2
    static let evidence = 3
  }

  private static var listedBrands: [CatalogEntry] {
    let heading = "tier "
    var tier: Int?
    return EmbeddedTable(Embedded.brandsTXT).compactMap { row in
      let name = row[BrandColumn.name]
      if name.hasPrefix(heading) {
        tier = Int(name.dropFirst(heading.count))
        return nil
      }
      return CatalogEntry(
        brand: name, tier: tier, aliases: row.list(BrandColumn.aliases),
        productLines: row.list(BrandColumn.productLines), parent: row.list(BrandColumn.parent).first)
    }
  }

  private static var listedNumbers: [CatalogEntry] {
    EmbeddedTable(Embedded.registeredNumbersCSV, separator: ",").flatMap { row -> [CatalogEntry] in
      guard let number = RegisteredNumber(row[NumberColumn.register] + row[NumberColumn.digits]) else {
        return []
      }
      let isConfirmed = row[NumberColumn.evidence] != "unconfirmed"
      return row.list(NumberColumn.brands).map {
        CatalogEntry(
          brand: $0, numbers: isConfirmed ? [number] : [], unconfirmedNumbers: isConfirmed ? [] : [number])
      }
    }
  }
}
