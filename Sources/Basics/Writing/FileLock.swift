import Foundation

/// An exclusive lock on a file, which the system releases however this process ends.
package final class FileLock: Sendable {
  private let descriptor: Int32

  /// Takes the lock, creating the file; without `waiting`, gives `nil` when another holds it.
  package init?(_ file: URL, waiting: Bool, permissions: mode_t = 0o666) throws(WriteError) {
    while true {
      let descriptor = open(file.path, O_RDWR | O_CREAT | O_CLOEXEC, permissions)
      guard descriptor >= 0 else { throw WriteError(path: file.relativePath) }
      // Any other failure means a file system without locks, where going on is better than never running.
      if flock(descriptor, waiting ? LOCK_EX : LOCK_EX | LOCK_NB) != 0, [EWOULDBLOCK, EINTR].contains(errno) {
        close(descriptor)
        guard waiting else { return nil }
        continue
      }
      // The last holder may have replaced the file, and a lock on a removed file keeps nobody out.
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
