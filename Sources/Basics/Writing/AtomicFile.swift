import Foundation

/// The one way that tagbench writes a file. It appears whole on `commit()` or not at all, and destroys nothing.
///
/// Inside an open `ResultFolder`, it replaces an earlier result that nobody has edited. Any other file in its
/// way is the user's, and is kept as a `Backup`. A read-only file is refused.
package final class AtomicFile {
  private let destination: URL
  private let folder: ResultFolder?
  private let temporary: TemporaryFile

  /// Starts a file beside `url`, creating missing folders. Outside a result folder, a link is written through.
  package init(_ url: URL) throws(WriteError) {
    folder = ResultFolder.containing(url)
    destination = folder == nil ? url.followingLink : url
    temporary = try TemporaryFile(beside: destination, permissions: destination.permissions)
  }

  package static func write(_ bytes: some ContiguousBytes, to url: URL) throws {
    let file = try AtomicFile(url)
    try file.append(bytes)
    try file.commit()
  }

  package static func write(_ text: String, to url: URL) throws { try write(Data(text.utf8), to: url) }

  package func append(_ bytes: some ContiguousBytes) throws(WriteError) { try temporary.append(bytes) }

  package func append(_ text: String) throws(WriteError) { try temporary.append(Array(text.utf8)) }

  /// Puts the file in place. With `durable`, its bytes reach the disk first.
  package func commit(durable: Bool = false) throws {
    try destination.requireWritable()
    if let folder {
      try temporary.finish(durable: durable)
      return try folder.install(temporary, at: destination)
    }
    let isReplacing = destination.isTaken
    try temporary.finish(durable: durable || isReplacing)
    guard isReplacing else { return try temporary.move(to: destination) }
    guard destination.isPlainFile else {
      throw InputError(OutputFault.notAFile, file: destination.relativePath)
    }
    try replaceUnderLock {
      if !destination.holdsSameBytes(as: temporary.url) { try Backup.keepUnasked(destination) }
    }
  }

  /// Puts an edited copy of a user's file in place, while no other tagbench can, unless `prepare` throws.
  ///
  /// `prepare` must make sure that the file is still the one that was edited, and that the edit can be undone.
  package func commitEdit(after prepare: () throws -> Void) throws {
    try destination.requireWritable()
    try temporary.finish(durable: true)
    try replaceUnderLock(after: prepare)
  }

  private func replaceUnderLock(after prepare: () throws -> Void) throws {
    let lock = try FileLock(destination, waiting: true)
    defer { withExtendedLifetime(lock) {} }
    try prepare()
    try temporary.move(to: destination)
  }
}

extension URL {
  fileprivate var followingLink: URL { isLink ? resolvingSymlinksInPath() : self }
}
