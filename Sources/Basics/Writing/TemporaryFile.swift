import Foundation

/// A hidden file that is filled through a buffer, and then either gets its real name or vanishes.
final class TemporaryFile {
  /// How every such file's name ends, by which those of a killed process are known.
  static let suffix = ".tagbench-tmp"
  private static let bufferSize = 1 << 16

  let url: URL
  private let shownPath: String
  private let descriptor: Int32
  private var buffer: [UInt8] = []

  /// Creates missing folders. Without `permissions`, the file has those of any new one.
  init(beside destination: URL, permissions: mode_t?) throws(WriteError) {
    let folder = destination.deletingLastPathComponent()
    url = folder.appending(path: ".\(UUID())\(Self.suffix)")
    shownPath = destination.relativePath
    try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    descriptor = open(url.path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions ?? 0o666)
    guard descriptor >= 0 else { throw WriteError(path: shownPath) }
    if let permissions { fchmod(descriptor, permissions) }
  }

  deinit {
    close(descriptor)
    unlink(url.path)
  }

  func append(_ bytes: some ContiguousBytes) throws(WriteError) {
    guard bytes.withUnsafeBytes(accept) else { throw WriteError(path: shownPath) }
  }

  /// Writes what is buffered. With `durable`, it reaches the disk, so that a power cut leaves no empty file.
  func finish(durable: Bool) throws(WriteError) {
    guard flush(), !durable || fsync(descriptor) == 0 else { throw WriteError(path: shownPath) }
  }

  func move(to destination: URL) throws(WriteError) {
    guard rename(url.path, destination.path) == 0 else { throw WriteError(path: shownPath) }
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
