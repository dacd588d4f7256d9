import Foundation

/// The operations of an ONNX model that takes one picture, to be edited before the model is loaded.
///
/// The edits change the arithmetic slightly, so ONNX Runtime's own optimiser never makes them, and its quantiser needs
/// Python. They take less time than the load itself, so no edited copy is stored that could go stale.
package struct Graph {
  package static let runtimeDomain = "com.microsoft"

  /// The operator sets in which the nodes that edits add mean the same.
  private static let operatorSets = 11...17

  /// Field numbers from onnx.proto.
  enum Proto {
    static let formatVersion = 1
    static let graph = 7
    static let operatorSet = 8
    static let setDomain = 1
    static let setVersion = 2
    static let node = 1
    static let graphName = 2
    static let weight = 5
    static let input = 11
    static let output = 12
    static let inferredShape = 13
    static let valueName = 1
    static let valueType = 2
    static let typeOfTensor = 1
    static let elementType = 1
    static let shape = 2
    static let dimension = 1
    static let dimensionLength = 1
    static let dimensionName = 2
  }

  private(set) var nodes: [Node]
  /// The tensors that the file holds, by name.
  private(set) var constants: [String: Tensor] = [:]
  /// The shapes of those, and of the constants that edits derive from them.
  var shapes: [String: [Int]]

  private let model: Message
  private let body: Message
  private let input: String

  /// `nil` for a file that is no such model, or one too old or too new to edit.
  package init?(_ file: Data) {
    guard let model = Message(parsing: [UInt8](file)[...]), let body = model.messages(Proto.graph).first
    else { return nil }
    let standard = model.messages(Proto.operatorSet).first { $0.texts(Proto.setDomain).allSatisfy(\.isEmpty) }
    let inputs = body.messages(Proto.input).flatMap { $0.texts(Proto.valueName) }
    guard let version = standard?.integers(Proto.setVersion).first, Self.operatorSets.contains(version),
      inputs.count == 1
    else { return nil }

    self.model = model
    self.body = body
    input = inputs[0]
    nodes = body.messages(Proto.node).map(Node.init)
    for weight in body.messages(Proto.weight).map(Tensor.init) {
      constants[weight.name] = weight
    }
    for node in nodes where node.operation == "Constant" {
      constants[node.output] = node.tensor
    }
    shapes = constants.mapValues(\.shape)
  }

  /// The model with its edits, for a picture of any size.
  package var serialised: Data {
    let outputs = body.messages(Proto.output).flatMap { $0.texts(Proto.valueName) }
    var body = body
    body.replace(Proto.node, with: nodes.map { .message($0.message.fields) })
    body.replace(Proto.input, with: [Self.floats(named: input, shape: Self.pictureOfAnySize)])
    body.replace(Proto.output, with: outputs.map { Self.floats(named: $0, shape: nil) })
    body.replace(Proto.inferredShape, with: [])

    let runtimeSet = Message.Value.message([
      (Proto.setDomain, .text(Self.runtimeDomain)), (Proto.setVersion, .integer(1)),
    ])
    var model = model
    model.replace(Proto.graph, with: [.message(body.fields)])
    model.fields.append((Proto.operatorSet, runtimeSet))
    return Data(model.serialised)
  }

  /// Puts other nodes, or none, in the place of those with the given outputs.
  mutating func replace(_ replacements: [String: [Node]]) {
    nodes = nodes.flatMap { replacements[$0.output] ?? [$0] }
  }

  /// The only node that uses `node`'s output, if it adds a constant of this shape to it.
  func sum(addingBiasTo node: Node, shaped biasShape: [Int]) -> Node? {
    let users = nodes.filter { $0.inputs.contains(node.output) }
    guard users.count == 1, let sum = users.first, sum.operation == "Add", sum.inputs.count == 2,
      shapes[sum.inputs[1]] == biasShape
    else { return nil }
    return sum
  }

  private static var pictureOfAnySize: Message.Value {
    let dimensions: [Message.Field] = [
      (Proto.dimensionLength, .integer(1)), (Proto.dimensionLength, .integer(3)),
      (Proto.dimensionName, .text("height")), (Proto.dimensionName, .text("width")),
    ]
    return .message(dimensions.map { (Proto.dimension, .message([$0])) })
  }

  /// The description of an input or output.
  static func floats(named name: String, shape: Message.Value?) -> Message.Value {
    var tensor: [Message.Field] = [(Proto.elementType, .integer(Tensor.Element.float.rawValue))]
    if let shape { tensor.append((Proto.shape, shape)) }
    let type = Message.Value.message([(Proto.typeOfTensor, .message(tensor))])
    return .message([(Proto.valueName, .text(name)), (Proto.valueType, type)])
  }
}
