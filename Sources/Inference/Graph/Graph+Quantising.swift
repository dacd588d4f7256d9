extension Graph {
  /// With larger weights, the sum of two products would overflow in the 16 bits that AVX2 gives it.
  private static let largestWeight: Float = 64
  /// Added to each column's largest weight, since a column of zeros must have a scale too.
  private static let epsilon: Float = 1e-12
  /// A narrower layer spends more on rounding its input than it saves.
  private static let fewestChannels = 96
  /// Of the matrix products, only a last layer of many classes is worth it.
  private static let fewestClasses = 2000

  /// The names of a layer's values.
  private struct Layer {
    var input: String
    var weights: String
    var bias: String
    var output: String
  }

  /// Dynamic quantisation: makes the large layers multiply 8-bit numbers, which takes about 0.6 of the time.
  ///
  /// The weights are rounded by added nodes, which the runtime works out once as it loads the model.
  package mutating func quantise() {
    var replacements: [String: [Node]] = [:]
    for node in nodes {
      guard node.inputs.count >= 2, let shape = shapes[node.inputs[1]] else { continue }
      let isPointwise = Self.isLargePointwise(node, shape: shape)
      let isClassifier = node.operation == "MatMul" && shape.count == 2 && shape[1] >= Self.fewestClasses
      guard isPointwise || isClassifier,
        let layer = layer(from: node, biasShape: isPointwise ? [1, shape[0], 1, 1] : [shape[1]])
      else { continue }
      replacements[node.output] = []
      replacements[layer.output] = isPointwise ? Self.pointwise(layer) : Self.product(layer)
    }
    replace(replacements)
  }

  /// The layer that `node` begins, whose bias is its own third input or is added by the next node.
  private func layer(from node: Node, biasShape: [Int]) -> Layer? {
    guard let last = node.inputs.count == 3 ? node : sum(addingBiasTo: node, shaped: biasShape),
      let bias = last.inputs.last
    else { return nil }
    return Layer(input: node.inputs[0], weights: node.inputs[1], bias: bias, output: last.output)
  }

  /// Leaves out the squeeze-and-excitation bottlenecks, which run on one pixel and cost nothing.
  private static func isLargePointwise(_ node: Node, shape: [Int]) -> Bool {
    guard node.operation == "Conv", shape.count == 4, shape[2...] == [1, 1] else { return false }
    let isDense = (node.integers("strides") + node.integers("group")).allSatisfy { $0 == 1 }
    let isUnpadded = node.integers("pads").allSatisfy { $0 == 0 }
    let narrow = min(shape[0], shape[1])
    let isBottleneck = max(shape[0], shape[1]) / 2 > narrow
    return isDense && isUnpadded && narrow >= fewestChannels && !isBottleneck
  }

  /// A 1 × 1 convolution as a product over the channels. The runtime cancels the transpositions between two.
  private static func pointwise(_ layer: Layer) -> [Node] {
    let name = layer.output
    let rows = Node("Flatten", [layer.weights], output: name + "/rows")
    let matrix = Node("Transpose", [rows.output], output: name + "/matrix")
    let pixels = Node(
      "Transpose", [layer.input], output: name + "/pixels", ["perm": .integers([0, 2, 3, 1])])
    let inner = Layer(
      input: pixels.output, weights: matrix.output, bias: layer.bias, output: name + "/product")
    let planes = Node("Transpose", [inner.output], output: name, ["perm": .integers([0, 3, 1, 2])])
    return [rows, matrix, pixels] + product(inner) + [planes]
  }

  /// Input × weights + bias, with each column of the weights rounded to its own scale (per-channel quantisation).
  private static func product(_ layer: Layer) -> [Node] {
    var nodes: [Node] = []
    func add(_ operation: String, _ inputs: [String], _ attributes: Node.Attributes = [:]) -> String {
      let node = Node(operation, inputs, output: "\(layer.output)/\(nodes.count)", attributes)
      nodes.append(node)
      return node.output
    }
    func constant(_ value: Float) -> String {
      add("Constant", [], ["value": .tensor(Tensor(scalar: value))])
    }

    let magnitudes = add("Abs", [layer.weights])
    let largest = add("ReduceMax", [magnitudes], ["axes": .integers([0]), "keepdims": .integer(0)])
    let range = add("Add", [largest, constant(epsilon)])
    let scales = add("Div", [range, constant(largestWeight)])
    let rounded = add("Round", [add("Div", [layer.weights, scales])])
    let weights = add("Cast", [rounded], ["to": .integer(Tensor.Element.int8.rawValue)])
    let bias = add("Squeeze", [layer.bias])
    let noZeroPoint = ""
    let inputs = [layer.input, weights, scales, noZeroPoint, bias]
    return nodes + [Node("DynamicQuantizeMatMul", inputs, output: layer.output, domain: runtimeDomain)]
  }
}
