// Written by scripts/fit-brand-fusion.
extension BrandModel {
  static let text = BrandModel(
    intercept: -1.05,
    weights: [
      .markedAsName: 1.56,
      .onAnotherPhoto: 0.44,
      .onTag: 1.48,
      .labelSized: 1.56,
      .prominent: 0.38,
      .outOfPlace: -1.39,
      .unlikeName: -0.65,
      .mayBeFragment: -0.81,
      .doubtfulLetters: -3.95,
      .printSized: -0.13,
      .hasPicture: -0.02,
      .pictureLift: 0.07,
    ])

  static let picture = BrandModel(
    intercept: -5.53,
    weights: [
      .pictureLift: 2.24,
      .pictureLead: 9.92,
      .textEcho: 4.53,
    ])
}
