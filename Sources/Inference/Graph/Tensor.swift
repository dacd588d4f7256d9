/// A constant array of a graph, such as a layer's weights.
package struct Tensor {
  /// The types of elements, numbered as in onnx.proto.
  enum Element: Int {
    case float = 1
    case int8 = 3
    case int64 = 7
  }

  /// Field numbers from onnx.proto.
  private enum Proto {
    static let shape = 1
    static let element = 2
    static let name = 8
    static let bytes = 9
    static let externalData = 13
    static let location = 14
    static let entryKey = 1
    static let entryValue = 2
    static let externalLocation = 1
  }

  private(set) var message: Message

  init(_ message: Message) {
    self.message = message
  }

  package init(scalar: Float) {
    self.init([scalar], shape: [])
  }

  package init(vector: [Int]) {
    self.init(.int64, shape: [vector.count], bytes: vector.map(Int64.init).withUnsafeBytes(ArraySlice.init))
  }

  package init(_ values: [Float], shape: [Int]) {
    self.init(.float, shape: shape, bytes: values.withUnsafeBytes(ArraySlice.init))
  }

  /// External data: floats that stay in a file beside the model, from a byte offset on.
  package init(floatsIn file: String, at offset: Int, shape: [Int]) {
    let length = shape.reduce(MemoryLayout<Float>.size, *)
    let entries: KeyValuePairs = ["location": file, "offset": "\(offset)", "length": "\(length)"]
    let place: [Message.Field] = entries.map { key, value in
      (Proto.externalData, .message([(Proto.entryKey, .text(key)), (Proto.entryValue, .text(value))]))
    }
    self.init(.float, shape: shape, data: place + [(Proto.location, .integer(Proto.externalLocation))])
  }

  /// ONNX keeps numbers little-endian, as do all the processors that the runtime is built for.
  private init(_ element: Element, shape: [Int], bytes: ArraySlice<UInt8>) {
    self.init(element, shape: shape, data: [(Proto.bytes, .bytes(bytes))])
  }

  private init(_ element: Element, shape: [Int], data: [Message.Field]) {
    let lengths: [Message.Field] = shape.map { (Proto.shape, .integer($0)) }
    message = Message(fields: lengths + [(Proto.element, .integer(element.rawValue))] + data)
  }

  var name: String {
    get { message.texts(Proto.name).joined() }
    set { message.replace(Proto.name, with: [.text(newValue)]) }
  }

  var shape: [Int] { message.integers(Proto.shape) }

  /// The elements, row by row; `nil` unless they are floats that the tensor holds as raw bytes.
  var floats: [Float]? {
    let size = MemoryLayout<Float>.size
    guard message.integers(Proto.element) == [Element.float.rawValue],
      let bytes = message.byteStrings(Proto.bytes).first, bytes.count == shape.reduce(size, *)
    else { return nil }
    return bytes.withUnsafeBytes { bytes in
      stride(from: 0, to: bytes.count, by: size).map { offset in
        Float(bitPattern: UInt32(littleEndian: bytes.loadUnaligned(fromByteOffset: offset, as: UInt32.self)))
      }
    }
  }
}
