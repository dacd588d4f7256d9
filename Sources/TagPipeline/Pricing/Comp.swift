/// A comparable listing: something sold, or still for sale, on a marketplace.
public struct Comp: Codable, Hashable, Sendable {
  /// Whether the price was paid or only asked.
  public enum Status: String, CaseIterable, Codable, Sendable {
    case sold
    case active
  }

  public var id: String?
  public var title: String?
  /// The brand; when `nil`, it is looked for in the title.
  public var brand: String?
  /// The kind of garment; when `nil`, it is looked for in the title.
  public var garment: String?
  public var size: String?
  public var condition: Condition?
  public var status: Status
  /// The price in dollars.
  public var price: Double
  public var date: Day?
  public var quantity: Int

  public init(
    id: String? = nil, title: String? = nil, brand: String? = nil, garment: String? = nil,
    size: String? = nil, condition: Condition? = nil, status: Status = .sold, price: Double,
    date: Day? = nil, quantity: Int = 1
  ) {
    self.id = id
    self.title = title
    self.brand = brand
    self.garment = garment
    self.size = size
    self.condition = condition
    self.status = status
    self.price = price
    self.date = date
    self.quantity = quantity
  }
}
