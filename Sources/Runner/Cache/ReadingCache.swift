import Basics
import Foundation
import Imaging
import Synchronization

/// Transcripts and thumbnails from earlier runs, shared by all the runs of a machine.
///
/// The cache only saves time, so whatever goes wrong with it costs one warning and never the run.
package final class ReadingCache: Sendable {
  package static let defaultMegabytes = 8000

  /// `$XDG_CACHE_HOME/tagbench`, by default `~/.cache/tagbench`.
  package static var defaultFolder: URL {
    let home = UserFolder.setting("HOME") ?? NSHomeDirectory()
    return URL(filePath: UserFolder.setting("XDG_CACHE_HOME") ?? home + "/.cache").appending(path: "tagbench")
  }

  private let entries: EntryStore
  private let byteLimit: Int
  private let warn: @Sendable (String) -> Void
  private let isUsable = Atomic(true)

  package init(folder: URL, megabytes: Int, warn: @escaping @Sendable (String) -> Void) {
    // The format's version is in the name, so that different releases can share a folder.
    entries = EntryStore(file: folder.appending(path: "readings-v1.sqlite"), sharing: .shared, warn: warn)
    byteLimit = megabytes * 1_000_000
    self.warn = warn
  }

  func value(for key: String) -> Data? { attempt { try entries.value(for: key) } }

  func store(_ value: Data, for key: String) {
    attempt { try entries.store(value, for: key, byteLimit: byteLimit) }
  }

  @discardableResult
  private func attempt<Output>(_ body: () throws -> Output?) -> Output? {
    guard isUsable.load(ordering: .relaxed) else { return nil }
    do {
      return try body()
    } catch {
      if isUsable.exchange(false, ordering: .relaxed) {
        let cause = (error as? WriteError).map { String(cString: strerror($0.code)) } ?? "\(error)"
        warn("the cache \(entries.file.relativePath) cannot be used (\(cause)); going on without it")
      }
      return nil
    }
  }
}
