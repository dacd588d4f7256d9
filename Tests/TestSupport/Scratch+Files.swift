import Foundation

extension Scratch {
  /// The contents of every file below a folder, hidden ones too, by its path in that folder.
  package func files(in folder: String = ".") throws -> [String: Data] {
    var files: [String: Data] = [:]
    for path in try FileManager.default.subpathsOfDirectory(atPath: self[folder].path) {
      files[path] = try? Data(contentsOf: self["\(folder)/\(path)"])
    }
    return files
  }

  /// Runs shell commands in this folder, with the built `tagbench` on the path. The first that fails ends them.
  @discardableResult
  package func shell(_ script: String) throws -> Finished {
    let path =
      "\(Self.binary.deletingLastPathComponent().path):\(ProcessInfo.processInfo.environment["PATH"] ?? "")"
    return try run(["bash", "-ec", script], environment: ["PATH": path])
  }
}
