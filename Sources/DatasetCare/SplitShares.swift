import Basics
import Tables

/// The names of a dataset's splits and the share of the groups that each gets.
package struct SplitShares: Sendable, CustomStringConvertible {
  package static let standard = SplitShares(parts: [("calibration", 70), ("test", 30)])

  private static let greatestWeight = 1e9
  /// A `Double` holds this many of a digest's bits exactly.
  private static let exactBits = 53

  /// In the order of their names, so that the order in which they were typed moves nothing.
  private let parts: [(name: String, weight: Double)]

  package var description: String { parts.map { "\($0.name)=\(Int($0.weight))" }.joined(separator: ",") }

  func hasSplit(named name: String?) -> Bool { parts.contains { $0.name == name } }

  /// The split of a group, which depends on nothing but its name and the shares.
  func split(for key: String) -> String {
    let draw = Digest.number(of: key, for: "split") >> (UInt64.bitWidth - Self.exactBits)
    let share = Double(draw) / Double(1 << Self.exactBits)
    var rest = share * parts.map(\.weight).reduce(0, +)
    for part in parts {
      rest -= part.weight
      if rest < 0 { return part.name }
    }
    return parts[parts.count - 1].name
  }
}

extension SplitShares {
  /// Reads `calibration=70,test=30`; the weights need not add up to 100.
  package init?(_ text: String) {
    var weights: [String: Double] = [:]
    for part in text.lowercased().split(separator: ",") {
      let sides = part.split(separator: "=").map { String($0).tidied }
      guard sides.count == 2, let weight = Double(sides[1].filter { $0 != "%" }) else { return nil }
      let name = sides[0]
      guard !name.isEmpty, weights[name] == nil, weight > 0, weight <= Self.greatestWeight else { return nil }
      weights[name] = weight
    }
    guard weights.count > 1 else { return nil }
    parts = weights.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
  }
}
