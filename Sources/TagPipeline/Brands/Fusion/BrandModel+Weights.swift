// Written by scripts/fit-brand-fusion.
extension BrandModel {
  static let text = BrandModel(
    intercept: -1.02,
    weights: [
      .markedAsName: 1.48,
      .onTag: 1.42,
      .labelSized: 1.31,
      .prominent: 0.38,
      .outOfPlace: -1.41,
      .unlikeName: -0.74,
      .mayBeFragment: -0.76,
      .doubtfulLetters: -3.87,
      .printSized: -0.40,
      .hasPicture: 0.01,
      .pictureLift: 0.13,
    ])

  static let picture = BrandModel(
    intercept: -5.55,
    weights: [
      .pictureLift: 2.39,
      .pictureLead: 9.70,
      .textEcho: 4.28,
    ])
}
