// Written by scripts/fit-brand-fusion.
extension BrandModel {
  static let text = BrandModel(
    intercept: -1.01,
    weights: [
      .markedAsName: 1.54,
      .onTag: 1.37,
      .labelSized: 1.29,
      .prominent: 0.39,
      .outOfPlace: -1.40,
      .unlikeName: -0.74,
      .mayBeFragment: -0.76,
      .doubtfulLetters: -3.87,
      .printSized: -0.42,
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
