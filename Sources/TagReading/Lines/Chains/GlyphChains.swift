/// Links glyphs that stand side by side like the letters of a line, in every direction at once.
struct GlyphChains {
  // In heights of the taller of two neighbours.
  /// Wide enough for the space between words.
  private static let widestGap: Float = 1.3

  // In heights of the shorter of two neighbours.
  private static let mostOverlap: Float = 0.35
  private static let leastSharedHeight: Float = 0.7
  private static let mostHeight: Float = 1.8

  /// In pixels.
  private static let leastHeight: Float = 5.5
  /// What a pixel of height that two neighbours do not share costs, in pixels of the gap between them.
  private static let costOfMisalignment: Float = 1.5
  /// A glyph is taken to be no higher than this many times its short side, plus these pixels.
  private static let mostElongation: Float = 1.5
  private static let elongationSlack: Float = 6

  /// A glyph's best neighbour on one side, in each direction.
  private struct Links {
    var glyphs = SIMD16<Int32>(repeating: -1)
    var costs = PerDirection(repeating: .infinity)

    /// Takes `glyph` as the neighbour in each direction in which it costs less than the present one.
    @inline(__always)
    mutating func offer(_ glyph: Int, at offered: PerDirection) {
      glyphs.replace(with: Int32(truncatingIfNeeded: glyph), where: offered .< costs)
      costs = lesser(costs, offered)
    }
  }

  private let glyphs: [Glyph]
  private var next: [Links]
  private var previous: [Links]

  init(_ glyphs: [Glyph]) {
    self.glyphs = glyphs
    next = Array(repeating: Links(), count: glyphs.count)
    previous = Array(repeating: Links(), count: glyphs.count)

    let grid = GlyphGrid(glyphs)
    for (index, glyph) in glyphs.enumerated() {
      let long = glyph.size.max()
      let height = min(long, Self.mostElongation * glyph.size.min() + Self.elongationSlack)
      grid.forEachPartner(of: glyph, at: index, within: long + Self.widestGap * height) { link(index, $0) }
    }
  }

  /// Calls `body` with every longest run of glyphs that are each other's best neighbours.
  func forEachChain(_ body: (_ glyphs: [Glyph], _ direction: Int) -> Void) {
    var chain: [Glyph] = []
    for first in glyphs.indices {
      for direction in 0..<Directions.count where startsChain(first, direction) {
        chain.removeAll(keepingCapacity: true)
        var member: Int? = first
        while let index = member {
          chain.append(glyphs[index])
          member = follower(of: index, direction)
        }
        body(chain, direction)
      }
    }
  }

  private func startsChain(_ glyph: Int, _ direction: Int) -> Bool {
    guard follower(of: glyph, direction) != nil else { return false }
    let before = Int(previous[glyph].glyphs[direction])
    return before < 0 || next[before].glyphs[direction] != glyph
  }

  /// The best neighbour after a glyph, if that glyph is also its best neighbour before.
  private func follower(of glyph: Int, _ direction: Int) -> Int? {
    let after = Int(next[glyph].glyphs[direction])
    return after >= 0 && previous[after].glyphs[direction] == glyph ? after : nil
  }

  /// Offers two glyphs to each other as neighbours.
  private mutating func link(_ one: Int, _ other: Int) {
    let costs = Self.costs(ofLinking: glyphs[one], glyphs[other])
    // Positive in the directions in which `one` comes first.
    let order = (glyphs[other].starts + glyphs[other].ends) - (glyphs[one].starts + glyphs[one].ends)
    let oneFirst = costs.replacing(with: .infinity, where: order .<= 0)
    let otherFirst = costs.replacing(with: .infinity, where: order .>= 0)
    next[one].offer(other, at: oneFirst)
    previous[other].offer(one, at: oneFirst)
    next[other].offer(one, at: otherFirst)
    previous[one].offer(other, at: otherFirst)
  }

  /// How badly two glyphs suit each other in each direction; infinite where they cannot be neighbours.
  @inline(__always)
  private static func costs(ofLinking one: Glyph, _ other: Glyph) -> PerDirection {
    let oneHeights = one.bottoms - one.tops
    let otherHeights = other.bottoms - other.tops
    let shorter = lesser(oneHeights, otherHeights)
    let taller = greater(oneHeights, otherHeights)
    let shared = lesser(one.bottoms, other.bottoms) - greater(one.tops, other.tops)
    let gaps = greater(one.starts, other.starts) - lesser(one.ends, other.ends)

    // Each margin is positive where its condition holds.
    var margins = shorter - leastHeight
    margins = lesser(margins, shared - leastSharedHeight * shorter)
    margins = lesser(margins, mostHeight * shorter - taller)
    margins = lesser(margins, widestGap * taller - gaps)
    margins = lesser(margins, gaps + mostOverlap * shorter)

    let costs = gaps + costOfMisalignment * (taller - shared)
    return costs.replacing(with: .infinity, where: margins .<= 0)
  }
}
