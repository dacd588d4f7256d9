/// How worn a garment is, from best to worst.
public enum Condition: String, CaseIterable, Codable, Sendable {
  case newWithTags = "new with tags"
  case newWithoutTags = "new without tags"
  case excellent
  case good
  case fair

  /// The condition that a seller's wording names, or `nil` for one that names no step, such as "used".
  public init?(_ text: String) {
    guard let known = Condition(rawValue: text) ?? Self.spellings[Self.grade(in: text)] else { return nil }
    self = known
  }

  /// The words that grade: "Pre-owned, in very good condition" is very good.
  private static func grade(in text: String) -> Words {
    let fillers: Set<Substring> = ["pre", "owned", "preowned", "used", "condition", "in", "is", "item"]
    return Words(
      folded: Words(text).joined.split(separator: " ").filter { !fillers.contains($0) }.map(String.init))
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
      [
        "nwt", "bnwt", "new", "brand new", "new with tag", "new w tags", "new with box", "nib", "deadstock",
        "brand new with tags", "never worn with tag", "never worn with tags",
      ]
    case .newWithoutTags:
      [
        "nwot", "bnwot", "new without tag", "new w o tags", "new without box", "new other", "never worn",
        "new never worn", "unworn", "new no tags",
      ]
    case .excellent: ["euc", "like new", "as new", "mint", "near mint", "barely worn", "worn once"]
    case .good: ["guc", "vguc", "very good", "great", "gently", "gently worn", "lightly", "lightly worn"]
    case .fair:
      ["poor", "acceptable", "satisfactory", "worn", "very worn", "well worn", "heavily", "heavily worn"]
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
