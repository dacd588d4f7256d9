import Foundation

/// The texts that an ONNX model's maker stored in it, by name.
package struct ModelMetadata {
  /// Field numbers from onnx.proto.
  private enum Proto {
    static let entry = 14
    static let key = 1
    static let value = 2
  }

  private let entries: [Message]

  /// A file that is no model has no entries.
  package init(of file: Data) {
    entries = Message(parsing: [UInt8](file)[...])?.messages(Proto.entry) ?? []
  }

  package subscript(key: String) -> String? {
    entries.first { $0.texts(Proto.key) == [key] }?.texts(Proto.value).first
  }
}
