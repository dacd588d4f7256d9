import Foundation
import Imaging
import Inference

/// SigLIP 2's image encoder, which embeds a photo, for one thread at a time.
package final class ImageTower {
  private static let side = 224
  private static let patchSide = 16
  /// The decoder's own coarse shrinking still moves an embedding when it stops at 800 pixels.
  private static let decodedLongSide = 2000
  private static let normalisation = InputNormalisation(
    channels: [0, 1, 2], means: [0.5, 0.5, 0.5], deviations: [0.5, 0.5, 0.5])

  private let model: OnnxModel

  package init(_ folder: ModelFolder) throws(EngineUnavailable) {
    model = try folder.load { checkpoint in
      let transformer = Transformer(checkpoint: checkpoint)
      let tokens = try transformer.encode(transformer.patches(side: Self.patchSide), tower: "vision_model")
      return try transformer.graph.model(
        inputShape: [1, 3, Self.side, Self.side], output: transformer.pool(tokens))
    }
  }

  /// Decodes the bytes of a photo file, and squeezes all of it into the tower's square.
  package func embedding(of photo: Data) throws -> Embedding {
    let picture = try Photo(decoding: photo, longSide: Self.decodedLongSide).bitmap
    // The publisher's code rounds to whole levels between the two directions, and the model notices one level.
    let narrow = picture.resized(width: Self.side, height: picture.height)
    let input = Self.normalisation.input(from: narrow.resized(width: Self.side, height: Self.side))
    return try model.run(on: input, rowLength: Transformer.width) { Embedding(Array($0)) }
  }
}

extension Transformer {
  /// A token for each square of the picture.
  fileprivate func patches(side: Int) throws -> Value {
    let name = "vision_model.embeddings.patch_embedding"
    let planes = try graph.apply(
      "Conv", to: graph.input, constant("\(name).weight"),
      constant("\(name).bias"), with: ["strides": .integers([side, side])])
    return graph.transpose(graph.reshape(planes, to: [Self.width, -1]), to: [1, 0])
  }

  /// Attention pooling: the one token that a learned query draws from all the others.
  fileprivate func pool(_ tokens: Value) throws -> Value {
    let head = "vision_model.head"
    let weights = try constant("\(head).attention.in_proj_weight")
    let bias = try constant("\(head).attention.in_proj_bias")
    // The three projections are stored as one layer.
    func projection(_ index: Int, of input: Value) -> Value {
      let outputs = index * Self.width..<(index + 1) * Self.width
      return linear(
        input, weights: graph.slice(weights, to: outputs, along: 0),
        bias: graph.slice(bias, to: outputs, along: 0))
    }
    let probe = try graph.reshape(constant("\(head).probe"), to: [1, Self.width])
    let normalised = try normalise(tokens, "vision_model.post_layernorm")
    let mixed = attention(
      queries: projection(0, of: probe), keys: projection(1, of: normalised),
      values: projection(2, of: normalised))
    let pooled = try linear(mixed, "\(head).attention.out_proj")
    return try addingMLP(to: pooled, "\(head).mlp", norm: "\(head).layernorm")
  }
}
