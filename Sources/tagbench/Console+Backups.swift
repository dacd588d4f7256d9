import Basics
import CommandKit
import Foundation

extension Console {
  private static let mostBackupsNamed = 5

  /// Says how to undo an edit of a labels file.
  static func noteUndo(from backup: URL) {
    note("To undo this, copy \(backup.relativePath) over the labels file.")
  }

  /// Names the files that were in the way of what the command wrote.
  static func warnOfBackups() {
    let paths = Backup.takeUnreported().map(\.relativePath)
    guard !paths.isEmpty else { return }
    let others = paths.count > mostBackupsNamed ? ["\(paths.count - mostBackupsNamed) more"] : []
    let kept = (paths.prefix(mostBackupsNamed) + others).listed()
    warn("what was in the way, and may be your own work, is kept as \(kept).")
  }
}
