import Basics
import Foundation

/// A small JSON file that a folder may hold, and that says which format it is in.
protocol VersionedDocument: Codable, Sendable {
  static var currentFormatVersion: Int { get }
  var formatVersion: Int { get }
}

extension VersionedDocument {
  /// `nil` where there is no such file.
  static func read(from file: URL, as kind: StoredFault.Document) throws(InputError) -> Self? {
    guard let data = try? Data(contentsOf: file) else { return nil }
    guard let document = try? StoredJSON.decode(Self.self, from: data),
      document.formatVersion <= currentFormatVersion
    else {
      throw InputError(StoredFault.unreadableDocument(kind), file: file.relativePath)
    }
    return document
  }
}
