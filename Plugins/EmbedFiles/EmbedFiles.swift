import Foundation
import PackagePlugin

/// Compiles the text files of a target's `Embedded` folder into it, so that the program needs no resource bundle.
///
/// `report-page.css` becomes `Embedded.reportPageCSS`.
@main
struct EmbedFiles: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let script = context.package.directoryURL.appending(path: "Plugins/EmbedFiles/embed-files")
    let output = context.pluginWorkDirectoryURL.appending(path: "Embedded.swift")
    let files = try FileManager.default
      .contentsOfDirectory(
        at: context.package.directoryURL.appending(path: "Sources/\(target.name)/Embedded"),
        includingPropertiesForKeys: nil,
        options: .skipsHiddenFiles
      )
      .sorted { $0.path < $1.path }
    return [
      .buildCommand(
        displayName: "Embedding the files of \(target.name)", executable: URL(filePath: "/bin/sh"),
        arguments: [script.path, output.path] + files.flatMap { [identifier(for: $0), $0.path] },
        inputFiles: files + [script], outputFiles: [output])
    ]
  }

  private func identifier(for file: URL) -> String {
    let words = file.deletingPathExtension().lastPathComponent.split(separator: "-").map(String.init)
    return (words.prefix(1) + words.dropFirst().map(\.capitalized)).joined() + file.pathExtension.uppercased()
  }
}
