import Inference

/// The arithmetic of a tower's large layers.
package enum Precision: Sendable {
  /// 32-bit floats, as the publisher's code has them.
  case full
  /// 8-bit whole numbers, which take about half the time.
  case quantised
}

extension GraphBuilder {
  private static let normEpsilon: Float = 1e-6

  /// A layer on tokens of any size.
  func linear(_ tokens: Value, _ layer: consuming LinearLayer, in precision: Precision) -> Value {
    let bias = vector(layer.bias)
    guard precision == .quantised else {
      let weights = constant(Tensor(layer.weights, shape: [layer.outputCount, layer.inputCount]))
      return apply("Gemm", to: tokens, weights, bias, with: ["transB": .integer(1)])
    }
    // All tokens share one 8-bit scale, so each is first divided by its own largest value.
    let rotated = rotate(tokens, width: layer.inputCount)
    let largest = apply("ReduceMax", to: apply("Abs", to: rotated), constant(Tensor(vector: [1])))
    let product = quantisedProduct(ofRotated: apply("Div", to: rotated, largest), layer, bias: Self.omitted)
    return apply("Add", to: apply("Mul", to: product, largest), bias)
  }

  /// A layer normalisation and then a layer.
  func linear(
    _ tokens: Value, _ layer: consuming LinearLayer, after norm: Normalisation, in precision: Precision
  )
    -> Value
  {
    let gain = layer.absorb(norm)
    let normalised = apply(
      "LayerNormalization", to: tokens, vector(gain), with: ["epsilon": .float(Self.normEpsilon)])
    guard precision == .quantised else { return linear(normalised, layer, in: .full) }
    let rotated = rotate(normalised, width: layer.inputCount)
    let bias = vector(layer.bias)
    return quantisedProduct(ofRotated: rotated, layer, bias: bias)
  }

  private func rotate(_ tokens: Value, width: Int) -> Value {
    let matrix = constant(Tensor(Hadamard.matrix, shape: [Hadamard.size, Hadamard.size]))
    return reshape(apply("MatMul", to: reshape(tokens, to: [-1, Hadamard.size]), matrix), to: [-1, width])
  }

  private func quantisedProduct(ofRotated tokens: Value, _ layer: consuming LinearLayer, bias: Value) -> Value
  {
    Hadamard.rotate(&layer.weights)
    let (rounded, scales) = layer.quantised()
    let weights = constant(Tensor(bytes: rounded, shape: [layer.outputCount, layer.inputCount]))
    return apply(
      "DynamicQuantizeMatMul", to: tokens, transpose(weights, to: [1, 0]), vector(scales), Self.omitted, bias,
      domain: Graph.runtimeDomain)
  }

  private func vector(_ values: [Float]) -> Value { constant(Tensor(values, shape: [values.count])) }
}
