import Foundation

/// Turns a photo's embedding into a view of the garment, by the weights that scripts/fit-garment-model writes.
///
/// A kind of picture is a few descriptions, such as "a photo of a coat" and "a photo of a blazer".
struct GarmentHead: Decodable {
  private struct Score: Decodable {
    let weights: [Float]
    let bias: Double
  }

  /// A score for each description, by family.
  private let families: [String: [Score]]
  /// The same for labels, fabric and tape measures.
  private let closeUps: [Score]

  static func builtIn() throws -> GarmentHead {
    try JSONDecoder().decode(GarmentHead.self, from: Data(Embedded.headJSON.utf8))
  }

  func view(of photo: Embedding) -> GarmentView {
    func odds(_ scores: [Score]) -> Double {
      scores.reduce(0) { $0 + exp(Double(Embedding.product($1.weights, photo.values)) + $1.bias) }
    }
    let byFamily = families.mapValues(odds)
    // A dictionary's order differs between runs, and a sum's last digit with it.
    let total = byFamily.values.sorted().reduce(0, +)
    return GarmentView(
      probabilities: byFamily.mapValues { $0 / total }, wholeView: total / (total + odds(closeUps)))
  }
}
