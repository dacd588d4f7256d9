import Basics
import Foundation

/// Bytes by key in a SQLite file, with a checksum for each entry and the time of its last use.
final class EntryTable {
  enum Sharing {
    /// Several processes of one machine at once.
    case shared
    /// One process, which needs neither locks nor shared memory and so works on network disks too.
    case exclusive
  }

  /// Recording every use would turn a run that only reads into one that writes.
  private static let secondsBetweenTouches = 3600
  private static let entriesDroppedAtOnce = 8

  private let database: Database

  init(file: URL, sharing: Sharing) throws(Database.Failure) {
    database = try Database(file: file, locks: sharing == .shared)
    // Nothing waits for the disk: after a power cut the checksums tell what can be trusted.
    try database.execute(
      script: """
        PRAGMA locking_mode = \(sharing == .shared ? "NORMAL" : "EXCLUSIVE");
        PRAGMA synchronous = OFF;
        PRAGMA auto_vacuum = FULL;
        PRAGMA journal_mode = WAL;
        PRAGMA journal_size_limit = 4000000;
        CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, used INTEGER, checksum TEXT, value BLOB);
        CREATE INDEX IF NOT EXISTS entries_by_use ON entries (used);
        """)
  }

  /// The entry's bytes, unless it is absent or no longer what was stored.
  func value(for key: String, now: Int) throws(Database.Failure) -> Data? {
    let entry = try database.firstRow("SELECT value, checksum, used FROM entries WHERE key = ?", .text(key)) {
      (value: $0.bytes(0), checksum: $0.bytes(1), used: $0.integer(2))
    }
    guard let entry, entry.checksum.elementsEqual(Self.checksum(key, entry.value).utf8) else { return nil }
    if entry.used < now - Self.secondsBetweenTouches {
      // A table that cannot be written can still be read.
      try? database.execute("UPDATE entries SET used = ? WHERE key = ?", .integer(now), .text(key))
    }
    return entry.value
  }

  func store(_ value: Data, for key: String, now: Int) throws(Database.Failure) {
    try database.execute(
      "INSERT OR REPLACE INTO entries (key, used, checksum, value) VALUES (?, ?, ?, ?)",
      .text(key), .integer(now), .text(Self.checksum(key, value)), .bytes(value))
  }

  /// Evicts the least recently used entries, until the file is within `byteLimit`.
  func trim(to byteLimit: Int) throws(Database.Failure) {
    while try holdsEntries(past: byteLimit) {
      try database.execute(
        "DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries ORDER BY used, rowid LIMIT ?)",
        .integer(Self.entriesDroppedAtOnce))
    }
  }

  private func holdsEntries(past byteLimit: Int) throws(Database.Failure) -> Bool {
    let query = """
      SELECT page_count * page_size, EXISTS (SELECT 1 FROM entries) FROM pragma_page_count, pragma_page_size
      """
    let size = try database.firstRow(query) { (bytes: $0.integer(0), hasEntries: $0.integer(1) == 1) }
    guard let size else { return false }
    return size.hasEntries && size.bytes > byteLimit
  }

  private static func checksum(_ key: String, _ value: Data) -> String {
    Digest.hex(of: [key, Digest.hex(of: value)])
  }
}
