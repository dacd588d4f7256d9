import Basics
import Foundation

/// An exclusive lock on a file, which the system releases however this process ends.
package final class FileLock: Sendable {
  private let descriptor: Int32

  /// Takes the lock, creating the file; without `waiting`, gives `nil` when another holds it.
  package init?(_ file: URL, waiting: Bool) throws(WriteError) {
    while true {
      let descriptor = open(file.path, O_RDWR | O_CREAT | O_CLOEXEC, 0o666)
      guard descriptor >= 0 else { throw WriteError(path: file.relativePath) }
      // Any other failure means a file system without locks, where going on is better than never running.
      if flock(descriptor, waiting ? LOCK_EX : LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK {
        close(descriptor)
        return nil
      }
      // The last holder may have removed the file, and a lock on a removed file keeps nobody out.
      var held = stat()
      if fstat(descriptor, &held) != 0 || held.st_ino == file.inode {
        self.descriptor = descriptor
        return
      }
      close(descriptor)
    }
  }

  deinit { close(descriptor) }
}

extension URL {
  /// What tells the file now at this path from one that stood there before.
  var inode: ino_t? {
    var status = stat()
    return stat(path, &status) == 0 ? status.st_ino : nil
  }
}
