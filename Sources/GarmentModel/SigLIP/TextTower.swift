internal import CSentencePiece
import Foundation
import Inference

/// SigLIP 2's text encoder, which embeds a text, for one thread at a time.
package final class TextTower {
  /// Every text is padded to this many tokens, of which the last gives the embedding.
  private static let tokenCount = 64
  private static let padding = 0
  private static let endOfText = 1

  private let model: OnnxModel
  private let checkpoint: Checkpoint
  private let tokenizer: OpaquePointer

  package init(_ folder: ModelFolder) throws {
    model = try folder.load { checkpoint in
      let transformer = Transformer(checkpoint: checkpoint)
      let last = try transformer.encode(
        transformer.graph.input, tower: "text_model", onlyRow: Self.tokenCount - 1)
      let output = try transformer.linear(
        transformer.normalise(last, "text_model.final_layer_norm"), "text_model.head")
      return transformer.graph.model(inputShape: [Self.tokenCount, Transformer.width], output: output)
    }
    checkpoint = try Checkpoint(folder.weights)
    guard let tokenizer = sentencepiece_open(folder.tokenizer.path) else {
      throw ModelFolder.unusable(folder.tokenizer, because: "it is no SentencePiece model")
    }
    self.tokenizer = tokenizer
  }

  deinit { sentencepiece_close(tokenizer) }

  /// What a photo of the brand's clothes, or of its tag, is compared with.
  package func embedding(ofBrand name: String) throws -> Embedding {
    try embedding(of: "a photo of \(name) brand clothing.")
  }

  /// The model was trained on text in lower case.
  package func embedding(of text: String) throws -> Embedding {
    let width = Transformer.width
    // The table of tokens is half the file, so only the rows that are needed are read.
    let rows = try tokens(of: text.lowercased()).flatMap {
      try checkpoint.row($0, of: "text_model.embeddings.token_embedding.weight")
    }
    let input = OnnxModel.Input(rows, shape: [Self.tokenCount, width])
    return try model.run(on: input, rowLength: width) { Embedding(Array($0)) }
  }

  private func tokens(of text: String) -> [Int] {
    var buffer = [Int32](repeating: 0, count: Self.tokenCount - 1)
    let count = sentencepiece_encode(tokenizer, text, &buffer, buffer.count)
    let tokens = buffer.prefix(count).map(Int.init) + [Self.endOfText]
    return tokens + repeatElement(Self.padding, count: Self.tokenCount - tokens.count)
  }
}
