/// One operation of a graph.
package struct Node {
  package enum Attribute {
    case float(Float)
    case integer(Int)
    case integers([Int])
    case tensor(Tensor)
  }

  package typealias Attributes = KeyValuePairs<String, Attribute>

  /// Field numbers, and values of enumerations, from onnx.proto.
  private enum Proto {
    static let input = 1
    static let output = 2
    static let operation = 4
    static let attribute = 5
    static let domain = 7
    static let attributeName = 1
    static let attributeFloat = 2
    static let attributeInteger = 3
    static let attributeTensor = 5
    static let attributeIntegers = 8
    static let attributeType = 20
    static let floatType = 1
    static let integerType = 2
    static let tensorType = 4
    static let integersType = 7
  }

  let message: Message
  let operation: String
  let inputs: [String]
  let output: String

  init(_ message: Message) {
    self.message = message
    operation = message.texts(Proto.operation).first ?? ""
    inputs = message.texts(Proto.input)
    output = message.texts(Proto.output).first ?? ""
  }

  init(
    _ operation: String, _ inputs: [String], output: String, domain: String = "",
    _ attributes: Attributes = [:]
  ) {
    var fields: [Message.Field] = inputs.map { (Proto.input, .text($0)) }
    fields += [
      (Proto.output, .text(output)), (Proto.operation, .text(operation)), (Proto.domain, .text(domain)),
    ]
    for (name, attribute) in attributes {
      let described = [(Proto.attributeName, .text(name))] + Self.fields(of: attribute)
      fields.append((Proto.attribute, .message(described)))
    }
    self.init(Message(fields: fields))
  }

  init(constant: Tensor, output: String) {
    self.init("Constant", [], output: output, ["value": .tensor(constant)])
  }

  /// The value of a `Constant`.
  var tensor: Tensor? { attribute("value")?.messages(Proto.attributeTensor).first.map(Tensor.init) }

  /// The values of an attribute that is one integer or a list of them; none if it is absent.
  func integers(_ name: String) -> [Int] {
    guard let attribute = attribute(name) else { return [] }
    return attribute.integers(Proto.attributeInteger) + attribute.integers(Proto.attributeIntegers)
  }

  private func attribute(_ name: String) -> Message? {
    message.messages(Proto.attribute).first { $0.texts(Proto.attributeName) == [name] }
  }

  private static func fields(of attribute: Attribute) -> [Message.Field] {
    switch attribute {
    case .float(let value):
      let bytes = withUnsafeBytes(of: value.bitPattern.littleEndian) { ArraySlice($0) }
      return [(Proto.attributeType, .integer(Proto.floatType)), (Proto.attributeFloat, .fixed(bytes))]
    case .integer(let value):
      return [(Proto.attributeType, .integer(Proto.integerType)), (Proto.attributeInteger, .integer(value))]
    case .integers(let values):
      let items: [Message.Field] = values.map { (Proto.attributeIntegers, .integer($0)) }
      return [(Proto.attributeType, .integer(Proto.integersType))] + items
    case .tensor(let tensor):
      let value = Message.Value.message(tensor.message.fields)
      return [(Proto.attributeType, .integer(Proto.tensorType)), (Proto.attributeTensor, value)]
    }
  }
}
