import Foundation

/// The logistic regressions that turn the backbone's tokens into a view, as scripts/fit-garment-model fits them.
struct Head: Decodable {
  private struct Score: Decodable {
    var weights: [Double]
    var bias: Double

    func value(for features: [Double]) -> Double {
      zip(weights, features).map(*).reduce(bias, +)
    }
  }

  private let classes: [String: Score]
  private let wholeView: Score

  static func builtIn() throws -> Head {
    try JSONDecoder().decode(Head.self, from: Data(Embedded.headJSON.utf8))
  }

  func view(of tokens: [[Float]]) -> GarmentView {
    let inputs = tokens.flatMap(Self.unitVector)
    let odds = classes.mapValues { exp($0.value(for: inputs)) }
    // A dictionary's order differs between runs, and a sum's last digit with it.
    let total = odds.values.sorted().reduce(0, +)
    let isWholeView = 1 / (1 + exp(-wholeView.value(for: inputs)))
    return GarmentView(probabilities: odds.mapValues { $0 / total }, wholeView: isWholeView)
  }

  private static func unitVector(_ token: [Float]) -> [Double] {
    let values = token.map(Double.init)
    let length = values.reduce(0) { $0 + $1 * $1 }.squareRoot()
    return values.map { $0 / length }
  }
}
