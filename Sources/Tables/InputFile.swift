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
    let tooLarge = InputError(
      "the file is larger than the limit of \(InputLimits.megabytes(limit))", file: url.relativePath,
      remedy: "Check that it is the right file, or split it.")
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
      let suggestion = neighbours?.nearest(to: url.lastPathComponent).map { "Did you mean \($0.quoted)?" }
      return InputError("there is no such file", file: file, remedy: suggestion ?? "Check the path.")
    case EISDIR:
      return InputError("this is a folder, not a file", file: file, remedy: "Name a file in it.")
    default:
      let reason = String(cString: strerror(code))
      return InputError("the file cannot be read (\(reason))", file: file, remedy: "Check its permissions.")
    }
  }
}
