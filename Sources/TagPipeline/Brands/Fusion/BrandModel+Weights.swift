// Written by scripts/fit-brand-fusion.
extension BrandModel {
  static let text = BrandModel(
    intercept: -0.70,
    weights: [
      .markedAsName: 1.58,
      .onTag: 0.79,
      .labelSized: 1.12,
      .prominent: 0.60,
      .outOfPlace: -1.22,
      .unlikeName: -1.26,
      .mayBeFragment: -1.12,
      .doubtfulLetters: -3.85,
      .printSized: -0.79,
      .hasPicture: -0.16,
      .pictureLift: 0.43,
    ])

  static let picture = BrandModel(
    intercept: -5.51,
    weights: [
      .pictureLift: 2.65,
      .pictureLead: 8.53,
      .textEcho: 3.88,
    ])
}
