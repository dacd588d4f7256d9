import Foundation

/// Turns a photo's embedding into a view of the garment, by the weights that scripts/fit-garment-model writes.
///
/// It is a zero-shot classifier with a fitted correction: a softmax over prompts, summed by family. The prompts of
/// outerwear, for example, include "a photo of a coat" and "a photo of a blazer".
struct GarmentHead: Decodable {
  private struct Logit: Decodable {
    let weights: [Float]
    let bias: Double
  }

  /// A logit for each prompt, by family.
  private let families: [String: [Logit]]
  /// The same for labels, fabric and tape measures.
  private let closeUps: [Logit]

  static func builtIn() throws -> GarmentHead {
    try JSONDecoder().decode(GarmentHead.self, from: Data(Embedded.headJSON.utf8))
  }

  func view(of photo: Embedding) -> GarmentView {
    func odds(_ logits: [Logit]) -> Double {
      logits.reduce(0) { $0 + exp(Double(Embedding.product($1.weights, photo.values)) + $1.bias) }
    }
    let byFamily = families.mapValues(odds)
    // A dictionary's order differs between runs, and a sum's last digit with it.
    let total = byFamily.values.sorted().reduce(0, +)
    return GarmentView(
      probabilities: byFamily.mapValues { $0 / total }, wholeView: total / (total + odds(closeUps)))
  }
}
