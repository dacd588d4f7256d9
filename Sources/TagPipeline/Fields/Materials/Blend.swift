/// The fibres of one part of a garment, as printed in one language.
struct Blend {
  /// What sets a fibre apart from another of the same generic name.
  enum Grade { case recycled, organic, merino, lambswool }

  /// A share and its fibre, either of which may be illegible.
  struct Component {
    var percent: Int?
    var fibre: Fibre?
    /// Tells `50% polyester 50% recycled polyester` from one share printed in two languages.
    var grade: Grade?
    /// Whether the share was read well enough to work out a lost one from it.
    var isSure = true
    var lines: [Int] = []

    var isLegible: Bool { percent != nil && fibre != nil }

    /// Whether both may be the same printed component, and agree in something.
    func matches(_ other: Component) -> Bool {
      let sameShare = percent != nil && percent == other.percent
      let sameFibre = fibre != nil && fibre == other.fibre
      return (sameShare && (sameFibre || fibre == nil || other.fibre == nil))
        || (sameFibre && (percent == nil || other.percent == nil))
    }
  }

  /// More fibres than any label lists for one part.
  private static let mostComponents = 12

  var components: [Component] = []
  /// The part that its heading names; a minor part carries on to the next heading.
  var part: GarmentPart?

  var total: Int { components.reduce(0) { $0 + ($1.percent ?? 0) } }
  var isComplete: Bool { total == 100 && components.allSatisfy(\.isLegible) }

  /// The shares as answers give them, largest first, with equal shares in their printed order.
  var description: String {
    var shares: [(fibre: Fibre, percent: Int)] = []
    var positions: [Fibre: Int] = [:]
    for component in components {
      guard let fibre = component.fibre, let percent = component.percent else { continue }
      if let position = positions[fibre] {
        shares[position].percent += percent
      } else {
        positions[fibre] = shares.count
        shares.append((fibre, percent))
      }
    }
    shares.sort { $0.percent > $1.percent }
    return shares.map { "\($0.percent) \($0.fibre.name)" }.joined(separator: "; ")
  }

  /// Adds the next printed component, unless it must belong to another blend.
  mutating func take(_ component: Component) -> Bool {
    guard !isComplete, components.count < Self.mostComponents else { return false }
    if let last = components.last, last.isLegible, component.isLegible, last.matches(component),
      last.grade == component.grade
    {
      return true
    }
    let repeats = components.contains {
      $0.fibre != nil && $0.fibre == component.fibre && $0.grade == component.grade
    }
    // Stray digits before a translation are no share.
    if repeats, !component.isSure { return true }
    guard total + (component.percent ?? 1) <= 100,
      !repeats || (component.isLegible && total + (component.percent ?? 0) == 100)
    else { return false }
    components.append(component)
    return true
  }

  /// This blend with its gaps filled from another printing of it; `nil` if that is a different blend.
  func merged(with other: Blend) -> Blend? {
    var (merged, unmatched, agrees) = (self, Array(components.indices), false)
    for component in other.components {
      if let slot = unmatched.firstIndex(where: { components[$0].matches(component) }) {
        let index = unmatched.remove(at: slot)
        merged.components[index].percent = components[index].percent ?? component.percent
        merged.components[index].fibre = components[index].fibre ?? component.fibre
        merged.components[index].lines += component.lines
        agrees = true
      } else if component.isLegible {
        merged.components.append(component)
      }
    }
    return agrees && merged.total <= 100 ? merged : nil
  }

  /// This blend with its one lost share worked out from the rest, if that keeps the largest shares first.
  var completed: Blend? {
    var blend = self
    blend.components.removeAll { $0.percent == nil && ($0.fibre == nil || total == 100) }
    if blend.isComplete { return blend }
    guard components.allSatisfy(\.isSure) else { return nil }
    if let first = blend.components.first?.percent, first < 10, total.isMultiple(of: 10) {
      // The main fibre's share has lost its first digit.
      blend.components[0].percent = nil
      guard blend.total >= 10 else { return nil }
    }
    guard blend.components.count > 1, let gap = blend.components.firstIndex(where: { $0.percent == nil })
    else { return nil }
    blend.components[gap].percent = 100 - blend.total
    let percents = blend.components.compactMap(\.percent)
    return blend.isComplete && percents == percents.sorted(by: >) ? blend : nil
  }
}
