import Foundation
import Synchronization

/// Keeps a file that would otherwise be lost, under the first free name of `NAME.bak`, `NAME.2.bak` and so on.
package enum Backup {
  private static let unreported = Mutex<[URL]>([])

  /// Copies the file, unless its latest backup is such a copy. Returns the backup, or `nil` if there is no file.
  package static func keep(_ file: URL) throws -> URL? { try copy(file)?.backup }

  /// Renames a file, link or folder that is in the way. `takeUnreported()` tells of it.
  package static func setAside(_ file: URL) throws {
    guard file.isTaken else { return }
    try file.requireWritable()
    let backup = names(for: file).free
    guard rename(file.path, backup.path) == 0 else { throw WriteError(path: backup.relativePath) }
    unreported.withLock { $0.append(backup) }
  }

  /// The backups that were made without the command asking, of which the user has yet to hear.
  package static func takeUnreported() -> [URL] {
    unreported.withLock { backups in
      defer { backups = [] }
      return backups
    }
  }

  /// Like `keep`, for a file that its writer gave no thought to.
  static func keepUnasked(_ file: URL) throws {
    guard let (backup, isNew) = try copy(file), isNew else { return }
    unreported.withLock { $0.append(backup) }
  }

  private static func copy(_ file: URL) throws -> (backup: URL, isNew: Bool)? {
    guard FileManager.default.fileExists(atPath: file.path) else { return nil }
    let (latest, free) = names(for: file)
    if let latest, latest.holdsSameBytes(as: file) { return (latest, false) }
    let copy = try TemporaryFile(beside: free, permissions: file.resolvingSymlinksInPath().permissions)
    try copy.append(Data(contentsOf: file))
    try copy.finish(durable: true)
    try copy.move(to: free)
    return (free, true)
  }

  private static func names(for file: URL) -> (latest: URL?, free: URL) {
    let folder = file.deletingLastPathComponent()
    var latest: URL?
    var number = 1
    while true {
      let name = folder.appending(path: file.lastPathComponent + (number == 1 ? ".bak" : ".\(number).bak"))
      guard name.isTaken else { return (latest, name) }
      latest = name
      number += 1
    }
  }
}

extension URL {
  func holdsSameBytes(as other: URL) -> Bool {
    FileManager.default.contentsEqual(
      atPath: resolvingSymlinksInPath().path, andPath: other.resolvingSymlinksInPath().path)
  }
}
