import Foundation
import PackagePlugin

/// Gives a target `SourceDigest.value`: a hash of its sources and those of every target that it depends on.
@main
struct DigestSources: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let script = context.package.directoryURL.appending(path: "Plugins/DigestSources/digest-sources")
    let output = context.pluginWorkDirectoryURL.appending(path: "SourceDigest.swift")
    let files = ([target] + target.recursiveTargetDependencies)
      .filter { $0 is any SourceModuleTarget || $0 is SystemLibraryTarget }
      .flatMap { sources(under: context.package.directoryURL.appending(path: "Sources/\($0.name)")) }
      .sorted { $0.path < $1.path }
    return [
      .buildCommand(
        displayName: "Hashing the sources of \(target.name)", executable: URL(filePath: "/bin/sh"),
        arguments: [script.path, output.path] + files.map(\.path), inputFiles: files + [script],
        outputFiles: [output])
    ]
  }

  private func sources(under folder: URL) -> [URL] {
    let entries = FileManager.default.enumerator(at: folder, includingPropertiesForKeys: nil)
    return (entries?.allObjects ?? []).compactMap { $0 as? URL }
      .filter { ["swift", "c", "h", "modulemap"].contains($0.pathExtension) }
  }
}
