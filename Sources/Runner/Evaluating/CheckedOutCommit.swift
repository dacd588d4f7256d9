import Foundation

/// The commit of the git checkout that the program was started in.
enum CheckedOutCommit {
  /// Read from git's files, because starting git would cost more than a cached run does.
  static var current: String? {
    var folder = URL.currentDirectory().standardizedFileURL
    while !FileManager.default.fileExists(atPath: folder.appending(path: ".git").path) {
      guard folder.pathComponents.count > 1 else { return nil }
      folder.deleteLastPathComponent()
    }
    return commit(inCheckout: folder)
  }

  static func commit(inCheckout folder: URL) -> String? {
    // In a worktree or a submodule, .git is a file that names the real folder.
    let own = place(text(of: ".git", in: folder)?.removing("gitdir: ") ?? ".git", in: folder)
    let shared = place(text(of: "commondir", in: own) ?? ".", in: own)
    guard let head = text(of: "HEAD", in: own) else { return nil }
    var commit: String? = head
    if let reference = head.removing("ref: ") {
      let packed = text(of: "packed-refs", in: shared)?.split(separator: "\n").first {
        $0.hasSuffix(" \(reference)")
      }
      commit = text(of: reference, in: shared) ?? packed.map { String($0.prefix(while: \.isHexDigit)) }
    }
    return commit.flatMap { $0.count >= 40 && $0.allSatisfy(\.isHexDigit) ? $0 : nil }
  }

  private static func place(_ path: String, in folder: URL) -> URL {
    path.hasPrefix("/") ? URL(filePath: path) : folder.appending(path: path)
  }

  private static func text(of path: String, in folder: URL) -> String? {
    (try? String(contentsOf: folder.appending(path: path), encoding: .utf8))?
      .trimmingCharacters(in: .whitespacesAndNewlines)
  }
}

extension String {
  fileprivate func removing(_ prefix: String) -> String? {
    hasPrefix(prefix) ? String(dropFirst(prefix.count)) : nil
  }
}
