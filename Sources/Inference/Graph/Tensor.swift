/// A constant array of a graph, such as a layer's weights.
struct Tensor {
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
  }

  let message: Message

  init(_ message: Message) {
    self.message = message
  }

  init(scalar: Float) {
    self.init(.float, shape: [], values: [scalar.bitPattern])
  }

  init(vector: [Int]) {
    self.init(.int64, shape: [vector.count], values: vector.map(Int64.init))
  }

  private init(_ element: Element, shape: [Int], values: [some FixedWidthInteger]) {
    let bytes = values.map(\.littleEndian).withUnsafeBytes { ArraySlice($0) }
    var fields: [Message.Field] = shape.map { (Proto.shape, .integer($0)) }
    fields.append((Proto.element, .integer(element.rawValue)))
    fields.append((Proto.bytes, .bytes(bytes)))
    message = Message(fields: fields)
  }

  var name: String { message.texts(Proto.name).joined() }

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
