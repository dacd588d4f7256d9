// Written by scripts/fit-brand-fusion.
extension BrandModel {
  static let text = BrandModel(
    intercept: -1.16,
    weights: [
      .markedAsName: 1.64,
      .onAnotherPhoto: 0.53,
      .onTag: 1.47,
      .labelSized: 1.46,
      .prominent: 0.43,
      .outOfPlace: -1.39,
      .unlikeName: -0.62,
      .mayBeFragment: -0.84,
      .doubtfulLetters: -3.74,
      .printSized: -0.37,
      .hasPicture: -0.10,
      .pictureLift: 0.24,
    ])

  static let picture = BrandModel(
    intercept: -5.36,
    weights: [
      .pictureLift: 4.08,
      .pictureLead: 6.18,
      .textEcho: 3.79,
    ])
}
