/// The logistic regression on `TextSigns`.
///
/// scripts/fit-line-finder writes this file, but these weights are from an earlier fit, on 80 real photos. Its
/// fit on 124 ranks chains as well (AUROC 0.980 against 0.978), yet reads 258 fields of 379 where these read 262.
enum TextWeights {
  static let bias = -10.8
  static let values = [
    1.57, -0.66, -9.33, 1.49, -0.65, -0.86, 0.97, 3.4, -1.83, -3.86, -1.11, -1.51, -0.41, 1.54,
  ]
}
