import Foundation

/// A temporary folder that is removed with this object.
package final class Scratch: Sendable {
  package let url = FileManager.default.temporaryDirectory.appending(path: "tagbench-test-\(UUID())")

  package init() throws {
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
  }

  deinit { try? FileManager.default.removeItem(at: url) }

  package subscript(path: String) -> URL { url.appending(path: path) }

  @discardableResult
  package func write(_ data: Data, to path: String) throws -> URL {
    try FileManager.default.createDirectory(
      at: self[path].deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: self[path])
    return self[path]
  }

  @discardableResult
  package func write(_ text: String, to path: String) throws -> URL { try write(Data(text.utf8), to: path) }

  package func text(of path: String) throws -> String { try String(contentsOf: self[path], encoding: .utf8) }

  package func holds(_ path: String) -> Bool { FileManager.default.fileExists(atPath: self[path].path) }
}
