// Written by scripts/fit-brand-fusion.
extension BrandModel {
  static let text = BrandModel(
    intercept: -1.01,
    weights: [
      .markedAsName: 1.45,
      .onAnotherPhoto: -0.11,
      .onTag: 1.44,
      .labelSized: 1.27,
      .prominent: 0.37,
      .outOfPlace: -1.32,
      .unlikeName: -0.84,
      .mayBeFragment: -1.15,
      .doubtfulLetters: -3.78,
      .printSized: -0.56,
      .hasPicture: -0.12,
      .pictureLift: 0.30,
    ])

  static let picture = BrandModel(
    intercept: -5.41,
    weights: [
      .pictureLift: 4.26,
      .pictureLead: 6.08,
      .textEcho: 3.83,
    ])
}
