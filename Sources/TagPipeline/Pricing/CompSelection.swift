/// The part of a query that chooses its listings. Items that share it share the work on them.
enum CompSelection: Hashable, Sendable {
  /// Of shoes and clothes alike when it is not known which the item is.
  case brand(String, Wear? = nil)
  case style(Words, brand: String, Wear?)
  /// Of any brand when `brand` is `nil`.
  case garment(Garment, brand: String?)
  case family(GarmentFamily, brand: String?)
}

extension PriceQuery {
  /// `nil` when the match needs a value that the item lacks.
  func selection(for match: CompMatch) -> CompSelection? {
    guard match != .category else { return garmentSelection(brand: nil) }
    guard let brand else { return nil }
    switch match {
    case .style: return style.map { .style($0, brand: brand, wear) }
    case .garment: return garmentSelection(brand: brand)
    case .brand, .category: return .brand(brand, wear)
    }
  }

  private var wear: Wear? { (family ?? garment.flatMap { GarmentFamily(label: $0.name) })?.wear }

  private func garmentSelection(brand: String?) -> CompSelection? {
    family.map { .family($0, brand: brand) } ?? garment.map { .garment($0, brand: brand) }
  }
}
