/// The direction that a photo's text reads in, as a weighted vote of the readings so far. It starts out upright.
struct ReadingDirection {
  /// The net vote, in the units of `Reading.evidence`, from which the direction counts as settled.
  private static let evidenceToSettle = 5.0
  /// Cosines of the angle between a box and the direction.
  private static let agreeingCosine = 0.7
  private static let crosswiseCosine = 0.5
  /// The most log-odds that a box loses for lying across the direction, before and after that is settled.
  private static let unsettledPenalty = 1.0
  private static let settledPenalty = 3.0
  /// The penalty grows this fast with 1 - |cosine|, so that it is whole from about 48°.
  private static let penaltySlope = 3.0

  /// The sum of the directions read in, which starts with a tiny vote for upright.
  private var votes = SIMD2<Double>(0.01, 0)

  private var strength: Double { (votes * votes).sum().squareRoot() }
  private var heading: SIMD2<Double> { votes / max(strength, .ulpOfOne) }
  private var isSettled: Bool { strength > Self.evidenceToSettle }

  /// Adds a vote of `weight` for the direction of `box`.
  mutating func vote(for box: LineBox, weight: Double) { votes += box.heading * max(0, weight) }

  /// The box read from whichever end agrees with the direction.
  func oriented(_ box: LineBox) -> LineBox { box.agreement(with: heading) < 0 ? box.flipped : box }

  func agrees(with box: LineBox) -> Bool { box.agreement(with: heading) > Self.agreeingCosine }

  /// Whether the box reads against a direction that is settled.
  func opposes(_ box: LineBox) -> Bool { isSettled && agrees(with: box.flipped) }

  /// Whether the box could as well be read from its other end.
  func isUnsure(of box: LineBox) -> Bool {
    !isSettled || abs(box.agreement(with: heading)) < Self.crosswiseCosine
  }

  /// How much less likely, in log-odds, a box is to be text for lying across the direction.
  func penalty(for box: LineBox) -> Double {
    let shortfall = 1 - abs(box.agreement(with: heading))
    let most = isSettled ? Self.settledPenalty : Self.unsettledPenalty
    return most * min(1, Self.penaltySlope * shortfall)
  }
}
