import Foundation

/// Writes an ONNX model of one input and one output, an operation at a time.
package final class GraphBuilder {
  /// The name of the input, of a constant or of an operation's result.
  package typealias Value = String

  private typealias Proto = Graph.Proto

  private static let formatVersion = 9
  private static let operatorSets = [("", 20), (Graph.runtimeDomain, 1)]

  package let input: Value = "input"
  /// Protocol buffers merge messages that follow one another, so each part is written as it comes.
  private var serialised = Data()
  private var valueCount = 0

  package init() {}

  package func constant(_ tensor: Tensor) -> Value {
    var tensor = tensor
    tensor.name = newValue()
    write([(Proto.weight, .message(tensor.message.fields))])
    return tensor.name
  }

  package func apply(
    _ operation: String, to inputs: Value..., domain: String = "", with attributes: Node.Attributes = [:]
  ) -> Value {
    let node = Node(operation, inputs, output: newValue(), domain: domain, attributes)
    write([(Proto.node, .message(node.message.fields))])
    return node.output
  }

  package func reshape(_ value: Value, to shape: [Int]) -> Value {
    apply("Reshape", to: value, constant(Tensor(vector: shape)))
  }

  package func transpose(_ value: Value, to axes: [Int]) -> Value {
    apply("Transpose", to: value, with: ["perm": .integers(axes)])
  }

  package func slice(_ value: Value, to range: Range<Int>, along axis: Int) -> Value {
    func list(_ number: Int) -> Value { constant(Tensor(vector: [number])) }
    return apply("Slice", to: value, list(range.lowerBound), list(range.upperBound), list(axis))
  }

  /// The finished model.
  package func model(inputShape: [Int], output: Value) -> Data {
    let dimensions = inputShape.map {
      (Proto.dimension, Message.Value.message([(Proto.dimensionLength, .integer($0))]))
    }
    write([
      (Proto.graphName, .text("graph")),
      (Proto.input, Graph.floats(named: input, shape: .message(dimensions))),
      (Proto.output, Graph.floats(named: output, shape: nil)),
    ])
    var header: [Message.Field] = [(Proto.formatVersion, .integer(Self.formatVersion))]
    for (domain, version) in Self.operatorSets {
      header.append(
        (
          Proto.operatorSet,
          .message([(Proto.setDomain, .text(domain)), (Proto.setVersion, .integer(version))])
        ))
    }
    serialised.append(contentsOf: Message(fields: header).serialised)
    return serialised
  }

  private func write(_ fields: [Message.Field]) {
    serialised.append(contentsOf: Message(fields: [(Proto.graph, .message(fields))]).serialised)
  }

  private func newValue() -> Value {
    valueCount += 1
    return "v\(valueCount)"
  }
}
