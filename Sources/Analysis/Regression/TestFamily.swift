import Statistics

/// Tests that share one Holm correction. Those without a p-value were not measured, and take no part.
struct TestFamily {
  private var rulings: [Ruling]
  /// The level that the most significant test must reach.
  let strictestLevel: Double

  init(_ pValues: [Double?], level: Double) {
    let measured = pValues.enumerated().compactMap { place, pValue in
      pValue.map { (place: place, pValue: $0) }
    }
    strictestLevel = level / Double(max(1, measured.count))
    rulings = pValues.map { _ in Ruling() }
    for (test, adjusted) in zip(measured, Holm.adjusted(measured.map(\.pValue))) {
      rulings[test.place] = Ruling(
        status: .passed, pValue: test.pValue, adjustedPValue: adjusted, isSignificant: adjusted <= level)
    }
  }

  func ruling(at place: Int) -> Ruling { rulings[place] }
}
