extension Catalog {
  /// Brands that turn up in US thrift shops, with the registered numbers for which there is evidence.
  public static let builtIn = Catalog(entries: listedBrands + listedNumbers)

  private static var listedBrands: [CatalogEntry] {
    let heading = "tier "
    var tier: Int?
    return EmbeddedTable(Embedded.brandsTXT).compactMap { row in
      let name = row[0]
      guard name.utf8.starts(with: heading.utf8) else {
        return CatalogEntry(
          brand: name, tier: tier, aliases: row.list(1), productLines: row.list(2), parent: row.list(3).first)
      }
      tier = Int(name.dropFirst(heading.count))
      return nil
    }
  }

  private static var listedNumbers: [CatalogEntry] {
    EmbeddedTable(Embedded.registeredNumbersCSV, separator: ",").flatMap { row -> [CatalogEntry] in
      guard let number = RegisteredNumber(row[0] + row[1]) else { return [] }
      let isConfirmed = row[3] != "unconfirmed"
      return row.list(2).map {
        CatalogEntry(
          brand: $0, numbers: isConfirmed ? [number] : [], unconfirmedNumbers: isConfirmed ? [] : [number])
      }
    }
  }
}
