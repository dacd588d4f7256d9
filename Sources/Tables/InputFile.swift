import Basics
import Foundation

/// Reads a file that the user named, or says why it cannot be read.
package enum InputFile {
  private static let chunkBytes = 1 << 18

  /// The bytes of a file or pipe, refused past `limit` before more is read.
  package static func bytes(at url: URL, limit: Int = InputLimits.tableBytes) throws(InputError) -> [UInt8] {
    let descriptor = open(url.path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw unreadable(url) }
    defer { close(descriptor) }
    let tooLarge = InputError(TableFault.fileTooLarge(limit: limit), file: url.relativePath)
    var status = stat()
    guard fstat(descriptor, &status) == 0, status.st_size <= limit else { throw tooLarge }

    var bytes: [UInt8] = []
    bytes.reserveCapacity(Int(status.st_size))
    var chunk = [UInt8](repeating: 0, count: chunkBytes)
    while true {
      let count = read(descriptor, &chunk, chunkBytes)
      if count == 0 { return bytes }
      if count < 0, errno == EINTR { continue }
      guard count > 0 else { throw unreadable(url) }
      guard bytes.count + count <= limit else { throw tooLarge }
      bytes += chunk.prefix(count)
    }
  }

  private static func unreadable(_ url: URL, code: Int32 = errno) -> InputError {
    let file = url.relativePath
    switch code {
    case ENOENT, ENOTDIR:
      let neighbours = try? FileManager.default.contentsOfDirectory(
        atPath: url.deletingLastPathComponent().path)
      return InputError(
        TableFault.noSuchFile(meant: neighbours?.nearest(to: url.lastPathComponent)), file: file)
    case EISDIR:
      return InputError(TableFault.isFolder, file: file)
    default:
      return InputError(TableFault.unreadableFile(code: code), file: file)
    }
  }
}
