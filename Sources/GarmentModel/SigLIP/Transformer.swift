import Inference

/// Builds the layers that SigLIP's two towers have in common, from the weights under their published names.
///
/// Tokens are the rows of a matrix. The arithmetic is in 32-bit floats, as the publisher's is. Eight bits would halve
/// the time, but give one photo in fifteen another nearest brand.
struct Transformer {
  typealias Value = GraphBuilder.Value

  /// The length of a token, and of an embedding.
  static let width = 768
  private static let layerCount = 12
  private static let headCount = 12
  private static let headWidth = width / headCount
  private static let normEpsilon: Float = 1e-6

  let graph = GraphBuilder()
  let checkpoint: Checkpoint

  /// A tower's tokens after all its layers. With `onlyRow`, the last layer works out no other token.
  func encode(_ embedded: Value, tower: String, onlyRow: Int? = nil) throws -> Value {
    let positions = try constant("\(tower).embeddings.position_embedding.weight")
    var tokens = graph.apply("Add", to: embedded, positions)
    for index in 0..<Self.layerCount {
      let name = "\(tower).encoder.layers.\(index)"
      tokens = try addingAttention(to: tokens, name, onlyRow: index == Self.layerCount - 1 ? onlyRow : nil)
      tokens = try addingMLP(to: tokens, "\(name).mlp", norm: "\(name).layer_norm2")
    }
    return tokens
  }

  func addingMLP(to tokens: Value, _ name: String, norm: String) throws -> Value {
    let hidden = try linear(normalise(tokens, norm), "\(name).fc1")
    let active = graph.apply("FastGelu", to: hidden, domain: Graph.runtimeDomain)
    return try graph.apply("Add", to: tokens, linear(active, "\(name).fc2"))
  }

  func attention(queries: Value, keys: Value, values: Value) -> Value {
    func byHead(_ tokens: Value, order: [Int]) -> Value {
      graph.transpose(graph.reshape(tokens, to: [-1, Self.headCount, Self.headWidth]), to: order)
    }
    let products = graph.apply(
      "MatMul", to: byHead(queries, order: [1, 0, 2]), byHead(keys, order: [1, 2, 0]))
    let scale = graph.constant(Tensor(scalar: 1 / Float(Self.headWidth).squareRoot()))
    let attentionWeights = graph.apply("Softmax", to: graph.apply("Mul", to: products, scale))
    let mixed = graph.apply("MatMul", to: attentionWeights, byHead(values, order: [1, 0, 2]))
    return graph.reshape(graph.transpose(mixed, to: [1, 0, 2]), to: [-1, Self.width])
  }

  func linear(_ tokens: Value, _ name: String) throws -> Value {
    try linear(tokens, weights: constant("\(name).weight"), bias: constant("\(name).bias"))
  }

  /// The weights have a row for each output.
  func linear(_ tokens: Value, weights: Value, bias: Value) -> Value {
    graph.apply("Gemm", to: tokens, weights, bias, with: ["transB": .integer(1)])
  }

  func normalise(_ tokens: Value, _ name: String) throws -> Value {
    try graph.apply(
      "LayerNormalization", to: tokens, constant("\(name).weight"), constant("\(name).bias"),
      with: ["epsilon": .float(Self.normEpsilon)])
  }

  func constant(_ name: String) throws -> Value { try graph.constant(checkpoint.tensor(name)) }

  private func addingAttention(to tokens: Value, _ name: String, onlyRow: Int?) throws -> Value {
    func wanted(_ rows: Value) -> Value {
      onlyRow.map { graph.slice(rows, to: $0..<$0 + 1, along: 0) } ?? rows
    }
    let normalised = try normalise(tokens, "\(name).layer_norm1")
    let mixed = try attention(
      queries: linear(wanted(normalised), "\(name).self_attn.q_proj"),
      keys: linear(normalised, "\(name).self_attn.k_proj"),
      values: linear(normalised, "\(name).self_attn.v_proj"))
    return try graph.apply("Add", to: wanted(tokens), linear(mixed, "\(name).self_attn.out_proj"))
  }
}
