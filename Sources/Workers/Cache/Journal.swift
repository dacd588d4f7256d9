import Basics
import Foundation

/// The results that an unfinished run has made, kept in its folder so that it can resume without a cache.
package final class Journal: Sendable {
  /// The format's version is part of the name.
  private static let fileName = "journal-v1.sqlite"

  private let entries: EntryStore
  private let isResumed: Bool

  package init(in folder: URL, warn: @escaping @Sendable (String) -> Void) {
    entries = EntryStore(file: folder.appending(path: Self.fileName), sharing: .exclusive, warn: warn)
    isResumed = entries.file.inode != nil
  }

  /// Removes the journal of a run, once it is closed.
  package static func remove(from folder: URL) { EntryStore.remove(folder.appending(path: fileName)) }

  package func value(for key: String) throws -> Data? {
    isResumed ? try reportingWriteErrors { try entries.value(for: key) } : nil
  }

  package func store(_ value: Data, for key: String) throws {
    try reportingWriteErrors { try entries.store(value, for: key) }
  }

  package func close() { entries.close() }

  /// Forgets every result, once they are known to be in doubt.
  package func discard() {
    close()
    EntryStore.remove(entries.file)
  }

  private func reportingWriteErrors<Output>(_ body: () throws -> Output) throws -> Output {
    do {
      return try body()
    } catch let failure as Database.Failure {
      throw WriteError(path: entries.file.relativePath, code: failure.systemCode)
    }
  }
}
