import Foundation

extension URL {
  /// What tells the file now at this path from one that stood there before.
  package var inode: ino_t? {
    var status = stat()
    return stat(path, &status) == 0 ? status.st_ino : nil
  }

  package var isLink: Bool { ownMode.map { $0 & S_IFMT == S_IFLNK } ?? false }

  /// Whether anything has this name, even a link that leads nowhere.
  package var isTaken: Bool { ownMode != nil }

  /// Whether this is a file, and not a link to one.
  var isPlainFile: Bool { ownMode.map { $0 & S_IFMT == S_IFREG } ?? false }

  /// The permissions of a plain file.
  var permissions: mode_t? { isPlainFile ? ownMode.map { $0 & 0o777 } : nil }

  /// Throws for a read-only file. Renaming over one would succeed, but its owner has asked that it stay.
  package func requireWritable() throws(InputError) {
    guard let permissions, permissions & 0o222 == 0 || access(path, W_OK) != 0 else { return }
    throw InputError(OutputFault.readOnly, file: relativePath)
  }

  private var ownMode: mode_t? {
    var status = stat()
    return lstat(path, &status) == 0 ? status.st_mode : nil
  }
}
