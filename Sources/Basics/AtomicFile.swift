import Foundation

/// A file that appears whole on `commit()`, or not at all.
package final class AtomicFile {
  private static let bufferSize = 1 << 18

  private let destination: URL
  private let temporary: URL
  private let descriptor: Int32
  private var buffer = Data()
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

  package static func write(_ bytes: some DataProtocol, to url: URL) throws(WriteError) {
    let file = try AtomicFile(url)
    try file.append(bytes)
    try file.commit()
  }

  package static func write(_ text: String, to url: URL) throws(WriteError) {
    try write(Data(text.utf8), to: url)
  }

  package func append(_ bytes: some DataProtocol) throws(WriteError) {
    for region in bytes.regions { region.withUnsafeBytes { buffer.append(contentsOf: $0) } }
    if buffer.count >= Self.bufferSize { try flush() }
  }

  /// Puts the file in place. With `durable`, its bytes reach the disk first, so that a power cut cannot
  /// leave an empty file where a user's own stood.
  package func commit(durable: Bool = false) throws(WriteError) {
    try flush()
    guard !durable || fsync(descriptor) == 0, rename(temporary.path, destination.path) == 0 else {
      throw WriteError(path: destination.path)
    }
    isCommitted = true
  }

  private func flush() throws(WriteError) {
    guard buffer.writeAll(to: descriptor) else { throw WriteError(path: destination.path) }
    buffer.removeAll(keepingCapacity: true)
  }
}

extension Data {
  /// Writes every byte to `descriptor`; on `false`, `errno` says why not.
  package func writeAll(to descriptor: Int32) -> Bool {
    withUnsafeBytes { bytes in
      var rest = bytes
      while !rest.isEmpty {
        let written = Foundation.write(descriptor, rest.baseAddress, rest.count)
        if written < 0, errno != EINTR { return false }
        rest = UnsafeRawBufferPointer(rebasing: rest.dropFirst(Swift.max(written, 0)))
      }
      return true
    }
  }
}
