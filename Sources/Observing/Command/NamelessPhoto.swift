import Basics
import Foundation

/// A temporary copy of a photo under a random name, which only this user can read.
struct NamelessPhoto {
  let url: URL

  init(_ bytes: Data) throws(WriteError) {
    let suffix = PhotoConverter.isJPEG(bytes) ? "jpg" : "png"
    url = FileManager.default.temporaryDirectory.appending(path: "tagbench-\(UUID()).\(suffix)")
    let descriptor = open(url.path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw WriteError(path: url.path) }
    defer { close(descriptor) }
    guard bytes.writeAll(to: descriptor) else {
      let error = WriteError(path: url.path)
      remove()
      throw error
    }
  }

  func remove() { unlink(url.path) }
}
