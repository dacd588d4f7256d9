import Basics
import Foundation
import RunRecord

extension RunManifest {
  /// Keeps warnings about `files` for the report, without folders, whose names can be private.
  package mutating func note(_ messages: [String], about files: [URL]) {
    // The longest first, since one path can end another.
    let files = files.sorted { $0.relativePath.count > $1.relativePath.count }
    for var message in messages {
      for file in files { message.replace(file.relativePath, with: file.lastPathComponent) }
      warnings.append(PathMask.text(message))
    }
  }
}
