import Foundation
import Imaging
import Inference

/// SigLIP 2's image encoder, which embeds a photo, for one thread at a time.
package final class ImageTower {
  private static let side = 224
  private static let patchSide = 16
  /// Well above what the tower sees, so that the decoder's own coarse shrinking leaves little trace.
  private static let decodedLongSide = 800
  private static let normalisation = InputNormalisation(
    channels: [0, 1, 2], means: [0.5, 0.5, 0.5], deviations: [0.5, 0.5, 0.5])

  private let model: OnnxModel

  package init(_ folder: ModelFolder, precision: Precision = .quantised) throws(EngineUnavailable) {
    model = try folder.load { checkpoint in
      let transformer = Transformer(checkpoint: checkpoint, precision: precision)
      let tokens = try transformer.encode(transformer.patches(side: Self.patchSide), tower: "vision_model")
      return try transformer.graph.model(
        inputShape: [1, 3, Self.side, Self.side], output: transformer.pool(tokens))
    }
  }

  /// Decodes the bytes of a photo file, and squeezes all of it into the tower's square.
  package func embedding(of photo: Data) throws -> Embedding {
    let picture = try Photo(decoding: photo, longSide: Self.decodedLongSide).bitmap
    let input = Self.normalisation.input(from: picture.resized(width: Self.side, height: Self.side))
    return try model.run(on: input, rowLength: Transformer.width) { Embedding(Array($0)) }
  }
}

extension Transformer {
  /// A token for each square of the picture.
  fileprivate func patches(side: Int) throws -> Value {
    let name = "vision_model.embeddings.patch_embedding"
    let planes = try graph.apply(
      "Conv", to: graph.input, constant("\(name).weight", shape: [Self.width, 3, side, side]),
      constant("\(name).bias", shape: [Self.width]), with: ["strides": .integers([side, side])])
    return graph.transpose(graph.reshape(planes, to: [Self.width, -1]), to: [1, 0])
  }

  /// Attention pooling: the one token that a learned query draws from all the others.
  fileprivate func pool(_ tokens: Value) throws -> Value {
    let head = "vision_model.head"
    let projections = try LinearLayer(
      weights: checkpoint.values("\(head).attention.in_proj_weight"),
      bias: checkpoint.values("\(head).attention.in_proj_bias"))
    let keysAndValues = try graph.linear(
      tokens, projections.outputs(Self.width..<3 * Self.width),
      after: checkpoint.norm("vision_model.post_layernorm"), in: precision)

    // Rounding errors average out over many tokens, but this one is the answer, and costs little in full.
    let probe = try constant("\(head).probe", shape: [1, Self.width])
    let query = graph.linear(probe, projections.outputs(0..<Self.width), in: .full)
    let mixed = attention(
      queries: query, keys: part(0, of: keysAndValues), values: part(1, of: keysAndValues))
    let pooled = try graph.linear(mixed, checkpoint.layer("\(head).attention.out_proj"), in: .full)
    return try addingMLP(to: pooled, "\(head).mlp", norm: "\(head).layernorm", in: .full)
  }
}
