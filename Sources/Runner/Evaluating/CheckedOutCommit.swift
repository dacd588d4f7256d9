import Foundation

/// The commit of the git checkout that the program was started in.
enum CheckedOutCommit {
  private static let shortestHash = 40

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
    let gitPath = text(of: ".git", in: folder)?.removing("gitdir: ") ?? ".git"
    let own = place(gitPath, in: folder)
    let shared = place(text(of: "commondir", in: own) ?? ".", in: own)

    guard let head = text(of: "HEAD", in: own), let commit = resolve(head, in: shared) else { return nil }
    return commit.count >= shortestHash && commit.allSatisfy(\.isHexDigit) ? commit : nil
  }

  /// What the branch that `head` names points to; a detached head is that itself.
  private static func resolve(_ head: String, in folder: URL) -> String? {
    guard let reference = head.removing("ref: ") else { return head }
    if let loose = text(of: reference, in: folder) { return loose }
    let packed = text(of: "packed-refs", in: folder)?.split(separator: "\n") ?? []
    let line = packed.first { $0.hasSuffix(" \(reference)") }
    return line.map { String($0.prefix(while: \.isHexDigit)) }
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
