import Foundation

/// Where optional libraries and models are installed for one user.
package enum UserFolder {
  /// `$XDG_DATA_HOME/tagbench`, by default `~/.local/share/tagbench`.
  package static var url: URL {
    let home = setting("HOME") ?? NSHomeDirectory()
    return URL(filePath: setting("XDG_DATA_HOME") ?? home + "/.local/share").appending(path: "tagbench")
  }

  /// An environment variable, unless it is unset or empty.
  package static func setting(_ name: String) -> String? {
    ProcessInfo.processInfo.environment[name].flatMap { $0.isEmpty ? nil : $0 }
  }
}
