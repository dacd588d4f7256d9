extension Graph {
  /// The L2 norm of each class's weights in the last layer, which stays small for a class that was rare in training.
  ///
  /// `nil` unless the graph ends in a matrix product and a bias.
  package var classWeightNorms: [Float]? {
    guard let layer = classifier, let weights = layer.weights.floats else { return nil }
    var squares = [Float](repeating: 0, count: layer.classCount)
    for row in stride(from: 0, to: weights.count, by: squares.count) {
      for column in squares.indices {
        squares[column] += weights[row + column] * weights[row + column]
      }
    }
    return squares.map { $0.squareRoot() }
  }

  /// Narrows the last layer to `classes`, in that order. The runtime picks their weights as it loads the model.
  package mutating func keep(classes: [Int]) {
    guard let layer = classifier else { return }
    let product = layer.product
    let sum = layer.sum
    let indices = Node(constant: Tensor(vector: classes), output: product.output + "/classes")
    let weights = Node(
      "Gather", [product.inputs[1], indices.output], output: product.output + "/weights",
      ["axis": .integer(1)])
    let bias = Node("Gather", [sum.inputs[1], indices.output], output: sum.output + "/bias")
    shapes[weights.output] = [layer.featureCount, classes.count]
    shapes[bias.output] = [classes.count]

    let narrowProduct = Node("MatMul", [product.inputs[0], weights.output], output: product.output)
    let narrowSum = Node("Add", [product.output, bias.output], output: sum.output)
    replace([product.output: [indices, weights, bias, narrowProduct], sum.output: [narrowSum]])
  }

  private struct Classifier {
    let product: Node
    let sum: Node
    let weights: Tensor

    var featureCount: Int { weights.shape[0] }
    var classCount: Int { weights.shape[1] }
  }

  private var classifier: Classifier? {
    guard let product = nodes.last(where: { $0.operation == "MatMul" }), product.inputs.count == 2,
      let weights = constants[product.inputs[1]], weights.shape.count == 2, weights.shape[1] > 0,
      let sum = sum(addingBiasTo: product, shaped: [weights.shape[1]])
    else { return nil }
    return Classifier(product: product, sum: sum, weights: weights)
  }
}
