/// How worn a garment is, from best to worst.
public enum Condition: String, CaseIterable, Codable, Sendable {
  case newWithTags = "new with tags"
  case newWithoutTags = "new without tags"
  case excellent
  case good
  case fair

  /// The condition that a seller's wording names, or `nil` for one that names no step, such as "used".
  public init?(_ text: String) {
    guard let known = Condition(rawValue: text) ?? Self.spellings[Words(text)] else { return nil }
    self = known
  }

  func steps(to other: Condition) -> Int { abs(step - other.step) }

  /// Hashes the step, since every comp's condition is hashed and the raw values are long.
  public func hash(into hasher: inout Hasher) { hasher.combine(step) }

  private var step: Int {
    switch self {
    case .newWithTags: 0
    case .newWithoutTags: 1
    case .excellent: 2
    case .good: 3
    case .fair: 4
    }
  }

  private var otherNames: [String] {
    switch self {
    case .newWithTags:
      ["nwt", "bnwt", "new", "brand new", "new with tag", "new w tags", "new with box", "nib"]
    case .newWithoutTags:
      ["nwot", "bnwot", "new without tag", "new w o tags", "new without box", "new other"]
    case .excellent: ["euc", "like new", "pre owned excellent", "used excellent", "excellent used condition"]
    case .good: ["guc", "vguc", "very good", "pre owned good", "used good", "good used condition"]
    case .fair: ["poor", "acceptable", "pre owned fair", "used fair"]
    }
  }

  private static let spellings: [Words: Condition] = {
    var spellings: [Words: Condition] = [:]
    for condition in allCases {
      for name in [condition.rawValue] + condition.otherNames { spellings[Words(name)] = condition }
    }
    return spellings
  }()
}
