// Written by scripts/fit-brand-fusion.
extension BrandModel {
  static let text = BrandModel(
    intercept: -0.99,
    weights: [
      .markedAsName: 1.49,
      .onTag: 1.45,
      .labelSized: 1.28,
      .prominent: 0.36,
      .outOfPlace: -1.44,
      .unlikeName: -0.65,
      .mayBeFragment: -0.78,
      .doubtfulLetters: -3.95,
      .printSized: -0.41,
      .hasPicture: -0.03,
      .pictureLift: 0.14,
    ])

  static let picture = BrandModel(
    intercept: -5.55,
    weights: [
      .pictureLift: 2.39,
      .pictureLead: 9.70,
      .textEcho: 4.28,
    ])
}
