/// The fibres of one part of a garment, as printed in one language.
struct Blend {
  /// What sets a fibre apart from another of the same generic name.
  enum Grade { case recycled, organic, merino, lambswool }

  /// A share and its fibre, either of which may be illegible.
  struct Component {
    /// The share, in tenths of a percent.
    var tenths: Int?
    var fibre: Fibre?
    /// Tells `50% polyester 50% recycled polyester` from one share printed in two languages.
    var grade: Grade?
    /// Whether the share was read well enough to work out a lost one from it.
    var isSure = true
    var lines: [Int] = []

    var isLegible: Bool { tenths != nil && fibre != nil }

    /// Whether both may be the same printed component, and agree in something.
    func matches(_ other: Component) -> Bool {
      let hasSameShare = tenths != nil && tenths == other.tenths
      let hasSameFibre = fibre != nil && fibre == other.fibre
      let sharesMayAgree = hasSameShare || tenths == nil || other.tenths == nil
      let fibresMayAgree = hasSameFibre || fibre == nil || other.fibre == nil
      return (hasSameShare && fibresMayAgree) || (hasSameFibre && sharesMayAgree)
    }
  }

  /// More fibres than any label lists for one part.
  private static let mostComponents = 12

  var components: [Component] = []
  /// The part that its heading names; a minor part carries on to the next heading.
  var part: GarmentPart?

  /// The sum of the legible shares, in tenths of a percent.
  var total: Int { components.reduce(0) { $0 + ($1.tenths ?? 0) } }
  var isComplete: Bool { total == FibreShare.whole && components.allSatisfy(\.isLegible) }
  var namesFibre: Bool { components.contains { $0.fibre != nil } }

  /// Whether it is one fibre, of a grade that makers advertise.
  var couldBeSlogan: Bool {
    part == nil && components.count == 1 && [.recycled, .organic].contains(components[0].grade)
  }

  /// The shares as answers give them, largest first, with equal shares in their printed order.
  var description: String {
    var shares: [(fibre: Fibre, tenths: Int)] = []
    var positions: [Fibre: Int] = [:]
    for component in components {
      guard let fibre = component.fibre, let tenths = component.tenths else { continue }
      if let position = positions[fibre] {
        shares[position].tenths += tenths
      } else {
        positions[fibre] = shares.count
        shares.append((fibre, tenths))
      }
    }
    shares.sort { $0.tenths > $1.tenths }
    return shares.map { FibreShare.spelling(ofTenths: $0.tenths) + " " + $0.fibre.name }.joined(
      separator: "; ")
  }

  /// Adds the next printed component, unless it must belong to another blend.
  mutating func take(_ component: Component) -> Bool {
    guard !isComplete, components.count < Self.mostComponents else { return false }
    if isTranslationOfLast(component) { return true }

    let repeats = components.contains {
      $0.fibre != nil && $0.fibre == component.fibre && $0.grade == component.grade
    }
    // Stray digits before a translation are no share.
    if repeats, !component.isSure { return true }
    // A lost share is at least one percent.
    let newTotal = total + (component.tenths ?? FibreShare.percent)
    let completes = component.isLegible && newTotal == FibreShare.whole
    guard newTotal <= FibreShare.whole, !repeats || completes else { return false }
    components.append(component)
    return true
  }

  private func isTranslationOfLast(_ component: Component) -> Bool {
    guard let last = components.last, last.isLegible, component.isLegible else { return false }
    return last.matches(component) && last.grade == component.grade
  }

  /// This blend with its gaps filled from another printing of it; `nil` if that is a different blend.
  func merged(with other: Blend) -> Blend? {
    var merged = self
    var unmatched = Array(components.indices)
    var agrees = false
    for component in other.components {
      if let slot = unmatched.firstIndex(where: { components[$0].matches(component) }) {
        let index = unmatched.remove(at: slot)
        merged.components[index].tenths = components[index].tenths ?? component.tenths
        merged.components[index].fibre = components[index].fibre ?? component.fibre
        merged.components[index].lines += component.lines
        agrees = true
      } else if component.isLegible {
        merged.components.append(component)
      }
    }
    return agrees && merged.total <= FibreShare.whole ? merged : nil
  }

  /// This blend with its one lost share worked out from the rest, if that keeps the largest shares first.
  var completed: Blend? {
    var blend = self
    blend.components.removeAll { $0.tenths == nil && ($0.fibre == nil || total == FibreShare.whole) }
    if blend.isComplete { return blend }
    guard components.allSatisfy(\.isSure) else { return nil }

    let ten = 10 * FibreShare.percent
    if let first = blend.components.first?.tenths, first < ten, total.isMultiple(of: ten) {
      // The main fibre's share has lost its first digit.
      blend.components[0].tenths = nil
      guard blend.total >= ten else { return nil }
    }

    guard blend.components.count > 1, let gap = blend.components.firstIndex(where: { $0.tenths == nil })
    else { return nil }
    blend.components[gap].tenths = FibreShare.whole - blend.total
    let shares = blend.components.compactMap(\.tenths)
    return blend.isComplete && shares == shares.sorted(by: >) ? blend : nil
  }
}
