import Foundation

/// A file that appears whole on `commit()`, or not at all.
package final class AtomicFile {
  private static let bufferSize = 1 << 16

  private let destination: URL
  private let temporary: URL
  private let descriptor: Int32
  private var buffer: [UInt8] = []
  private var isCommitted = false

  /// Starts a file beside `url`, creating missing folders. A symbolic link is written through.
  package init(_ url: URL) throws(WriteError) {
    destination = url.resolvingSymlinksInPath()
    let folder = destination.deletingLastPathComponent()
    temporary = folder.appending(path: ".\(destination.lastPathComponent).\(getpid()).tmp")
    try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    descriptor = open(temporary.path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { throw WriteError(path: url.relativePath) }
    var replaced = stat()
    if stat(destination.path, &replaced) == 0 { fchmod(descriptor, replaced.st_mode & 0o777) }
  }

  deinit {
    close(descriptor)
    if !isCommitted { unlink(temporary.path) }
  }

  package static func write(_ bytes: some ContiguousBytes, to url: URL) throws(WriteError) {
    let file = try AtomicFile(url)
    try file.append(bytes)
    try file.commit()
  }

  package static func write(_ text: String, to url: URL) throws(WriteError) {
    let file = try AtomicFile(url)
    try file.append(text)
    try file.commit()
  }

  package func append(_ bytes: some ContiguousBytes) throws(WriteError) {
    guard bytes.withUnsafeBytes(accept) else { throw WriteError(path: destination.path) }
  }

  package func append(_ text: String) throws(WriteError) {
    var text = text
    guard text.withUTF8({ accept(UnsafeRawBufferPointer($0)) }) else {
      throw WriteError(path: destination.path)
    }
  }

  /// Puts the file in place. With `durable`, its bytes reach the disk first, so that a power cut cannot
  /// leave an empty file where a user's own stood.
  package func commit(durable: Bool = false) throws(WriteError) {
    guard flush(), !durable || fsync(descriptor) == 0, rename(temporary.path, destination.path) == 0 else {
      throw WriteError(path: destination.path)
    }
    isCommitted = true
  }

  /// Buffers or writes the bytes; on `false`, `errno` says why not.
  private func accept(_ bytes: UnsafeRawBufferPointer) -> Bool {
    guard bytes.count < Self.bufferSize else { return flush() && bytes.writeAll(to: descriptor) }
    buffer.append(contentsOf: bytes)
    return buffer.count < Self.bufferSize || flush()
  }

  private func flush() -> Bool {
    guard buffer.writeAll(to: descriptor) else { return false }
    buffer.removeAll(keepingCapacity: true)
    return true
  }
}
