import Inference

/// Builds the layers that SigLIP's two towers have in common, from the weights under their published names.
///
/// Tokens are the rows of a matrix.
struct Transformer {
  typealias Value = GraphBuilder.Value

  /// The length of a token, and of an embedding.
  static let width = 768
  private static let layerCount = 12
  private static let headCount = 12
  private static let headWidth = width / headCount

  let graph = GraphBuilder()
  let checkpoint: Checkpoint
  let precision: Precision

  /// A tower's tokens after all its layers. With `onlyRow`, the last layer works out no other token.
  func encode(_ embedded: Value, tower: String, onlyRow: Int? = nil) throws -> Value {
    let positions = try constant("\(tower).embeddings.position_embedding.weight", shape: [-1, Self.width])
    var tokens = graph.apply("Add", to: embedded, positions)
    for index in 0..<Self.layerCount {
      let name = "\(tower).encoder.layers.\(index)"
      tokens = try addingAttention(to: tokens, name, onlyRow: index == Self.layerCount - 1 ? onlyRow : nil)
      tokens = try addingMLP(to: tokens, "\(name).mlp", norm: "\(name).layer_norm2", in: precision)
    }
    return tokens
  }

  func addingMLP(to tokens: Value, _ name: String, norm: String, in precision: Precision) throws
    -> Value
  {
    let hidden = try graph.linear(
      tokens, checkpoint.layer("\(name).fc1"), after: checkpoint.norm(norm), in: precision)
    let active = graph.apply("FastGelu", to: hidden, domain: Graph.runtimeDomain)
    return graph.apply(
      "Add", to: tokens, try graph.linear(active, checkpoint.layer("\(name).fc2"), in: precision))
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

  /// One of the results of layers that were stacked into one.
  func part(_ index: Int, of stacked: Value) -> Value {
    graph.slice(stacked, to: index * Self.width..<(index + 1) * Self.width, along: 1)
  }

  /// A tensor of the checkpoint. One length of its shape may be -1, for whatever is left.
  func constant(_ name: String, shape: [Int]) throws -> Value {
    let values = try checkpoint.values(name)
    let rest = values.count / abs(shape.reduce(1, *))
    return graph.constant(Tensor(values, shape: shape.map { $0 < 0 ? rest : $0 }))
  }

  private func addingAttention(to tokens: Value, _ name: String, onlyRow: Int?) throws -> Value {
    func wanted(_ rows: Value) -> Value {
      onlyRow.map { graph.slice(rows, to: $0..<$0 + 1, along: 0) } ?? rows
    }
    let projections = try ["q", "k", "v"].map { try checkpoint.layer("\(name).self_attn.\($0)_proj") }
    let stacked = try graph.linear(
      tokens, LinearLayer(stacking: projections), after: checkpoint.norm("\(name).layer_norm1"), in: precision
    )
    let mixed = attention(
      queries: wanted(part(0, of: stacked)), keys: part(1, of: stacked), values: part(2, of: stacked))
    let change = try graph.linear(mixed, checkpoint.layer("\(name).self_attn.out_proj"), in: precision)
    return graph.apply("Add", to: wanted(tokens), change)
  }
}
