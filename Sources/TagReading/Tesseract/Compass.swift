/// The direction that a photo's text reads in, as far as the readings so far show. It starts out upright.
struct Compass {
  /// The lead, in perfect letters, by which one direction settles the matter.
  private static let settledLetters = 5.0
  /// Cosines of the angle between a box and the direction.
  private static let agreeing = 0.7
  private static let crosswise = 0.5
  /// The most log-odds that a box loses for lying across the direction, before and after that is settled.
  private static let unsettledPenalty = 1.0
  private static let settledPenalty = 3.0
  /// The share of that which it loses for each unit that the cosine falls short of 1.
  private static let penaltySlope = 3.0

  /// The sum of the directions read in, which starts with a token vote for upright.
  private var votes = SIMD2<Double>(0.01, 0)

  private var strength: Double { (votes * votes).sum().squareRoot() }
  private var direction: SIMD2<Double> { votes / max(strength, .ulpOfOne) }
  private var isSettled: Bool { strength > Self.settledLetters }

  /// Counts `weight` letters for the direction of `box`.
  mutating func vote(for box: LineBox, weight: Double) { votes += box.heading * max(0, weight) }

  /// The box read from whichever end agrees with the direction.
  func oriented(_ box: LineBox) -> LineBox { box.agreement(with: direction) < 0 ? box.flipped : box }

  func agrees(with box: LineBox) -> Bool { box.agreement(with: direction) > Self.agreeing }

  /// Whether the box reads against a direction that is settled.
  func opposes(_ box: LineBox) -> Bool { isSettled && agrees(with: box.flipped) }

  /// Whether the box could as well be read from its other end.
  func isUnsure(of box: LineBox) -> Bool {
    !isSettled || abs(box.agreement(with: direction)) < Self.crosswise
  }

  /// How much less likely, in log-odds, a box is to be text for lying across the direction.
  func penalty(for box: LineBox) -> Double {
    let shortfall = 1 - abs(box.agreement(with: direction))
    let most = isSettled ? Self.settledPenalty : Self.unsettledPenalty
    return most * min(1, Self.penaltySlope * shortfall)
  }
}
