// Written by scripts/fit-brand-fusion.
extension BrandModel {
  static let text = BrandModel(
    intercept: -0.71,
    weights: [
      .markedAsName: 1.59,
      .onTag: 0.80,
      .labelSized: 1.11,
      .prominent: 0.57,
      .outOfPlace: -1.21,
      .unlikeName: -1.24,
      .mayBeFragment: -1.11,
      .doubtfulLetters: -3.76,
      .printSized: -0.80,
      .hasPicture: -0.18,
      .pictureLift: 0.47,
    ])

  static let picture = BrandModel(
    intercept: -5.51,
    weights: [
      .pictureLift: 2.65,
      .pictureLead: 8.53,
      .textEcho: 3.88,
    ])
}
