import Basics
import Foundation
import Synchronization

/// An `EntryTable` that any thread may use: opened when first needed, and started afresh when it is damaged.
final class EntryStore: Sendable {
  private struct Connection {
    var table: EntryTable?
    var inode: ino_t?
  }

  let file: URL
  private let sharing: EntryTable.Sharing
  private let warn: @Sendable (String) -> Void
  private let connection = Mutex(Connection())

  init(file: URL, sharing: EntryTable.Sharing, warn: @escaping @Sendable (String) -> Void) {
    self.file = file
    self.sharing = sharing
    self.warn = warn
  }

  func value(for key: String) throws -> Data? {
    try withTable { try $0.value(for: key, now: time(nil)) }
  }

  func store(_ value: Data, for key: String, byteLimit: Int? = nil) throws {
    try withTable { table in
      try table.store(value, for: key, now: time(nil))
      if let byteLimit { try table.trim(to: byteLimit) }
    }
  }

  func close() { connection.withLock { $0 = Connection() } }

  private func withTable<Output: Sendable>(_ body: (EntryTable) throws -> Output) throws -> Output {
    try connection.withLock { connection in
      do {
        return try body(connection.table ?? open(&connection, discarding: nil))
      } catch let failure as Database.Failure where failure.isDamage {
        warn("\(file.relativePath) is damaged (\(failure)), so it is started afresh")
        connection.table = nil
        return try body(open(&connection, discarding: connection.inode))
      }
    }
  }

  /// Opens the file, first removing it if it is still the `damaged` one: another run may have rebuilt it since.
  private func open(_ connection: inout Connection, discarding damaged: ino_t?) throws -> EntryTable {
    try? FileManager.default.createDirectory(
      at: file.deletingLastPathComponent(), withIntermediateDirectories: true,
      attributes: [.posixPermissions: 0o700])
    // Processes take turns here, since SQLite does not wait when two set up one file at once.
    let lockFile = file.appendingPathExtension("lock")
    let turn = sharing == .shared ? try FileLock(lockFile, waiting: true, permissions: 0o600) : nil
    defer { withExtendedLifetime(turn) { connection.inode = file.inode } }
    if damaged != nil, damaged == file.inode { Self.remove(file) }
    try makePrivate()
    let table = try EntryTable(file: file, sharing: sharing)
    connection.table = table
    return table
  }

  /// The entries hold users' photos and their text. SQLite gives its side files the permissions of the main one.
  private func makePrivate() throws(WriteError) {
    let descriptor = Foundation.open(file.path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    if descriptor >= 0 { Foundation.close(descriptor) }
    for path in Self.paths(of: file) {
      var status = stat()
      guard stat(path, &status) == 0 else { continue }
      // Another user could read that file, and put answers into it.
      guard status.st_uid == geteuid() || sharing == .exclusive else {
        throw WriteError(path: path, code: EACCES)
      }
      chmod(path, status.st_mode & 0o700)
    }
  }

  static func remove(_ file: URL) {
    for path in paths(of: file) { unlink(path) }
  }

  private static func paths(of file: URL) -> [String] { ["-wal", "-shm", ""].map { file.path + $0 } }
}
