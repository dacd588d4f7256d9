import Foundation

/// A folder that only this user can read, and that is removed with this object.
final class TemporaryFolder {
  let url = FileManager.default.temporaryDirectory.appending(path: "tagbench-\(UUID())")

  init() throws {
    try FileManager.default.createDirectory(
      at: url, withIntermediateDirectories: false, attributes: [.posixPermissions: 0o700])
  }

  deinit { try? FileManager.default.removeItem(at: url) }
}
