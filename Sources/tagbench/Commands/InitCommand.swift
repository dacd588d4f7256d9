import Automation
import Basics
import CommandKit
import Foundation
import RunRecord
import TagReading

struct InitCommand: ProjectCommand {
  static let about = About(
    "init", "Set up your repository: write tagbench.json, a pull-request gate and a nightly run.",
    discussion: """
      Give it the dataset and the flags that you give `run`. It checks them, writes the files at the top of the git \
      repository, and overwrites nothing. Without a dataset, it writes the workflows for the tagbench.json that is there.
      """,
    examples: [
      "tagbench init photos --engine neural --config config.json",
      "tagbench init photos --observations phone.jsonl --source https://github.com/acme/tagbench",
    ])

  /// The flags that go into tagbench.json.
  private struct Settings: ParameterGroup {
    var samples = DatasetFlags()
    var source = SourceFlags()
    var pipeline = PipelineFlags()
    var work = WorkFlags()
    var cache = CacheFlags()
    @Flag("no-photos", "Keep photos out of every run, and not only out of the automation's") var noPhotos
  }

  private var settings = Settings()
  @Option(
    "source", "URL", "The git repository to install tagbench from (default: your GitHub owner's tagbench)")
  var repository: String?

  func run() throws {
    try checkSettings()
    let file = URL(
      filePath: ProjectFile.path(
        to: Scaffold.top.appending(path: ProjectFile.name), from: .currentDirectory()))
    let project = try isFromFile ? ProjectFile(at: file) : ProjectFile(settings.arguments, at: file)
    let scaffold = try Scaffold(project, version: Release.version, source: repository)
    var toCommit: [String] = []
    for outcome in try scaffold.write() {
      switch outcome {
      case .written(let path):
        Console.result("Wrote \(path).")
        toCommit.append(path)
      case .unchanged(let path): Console.result("\(path) is there already.")
      case .taken(let path): Console.result("Left \(path) as it is. Delete it and repeat this for a new one.")
      }
    }
    toCommit += scaffold.uncommittedInputs
    if !toCommit.isEmpty { Console.result("Commit \(toCommit.listed()).") }
    Console.result("For the nightly site, set the repository's Pages to deploy from GitHub Actions.")
  }

  private var isFromFile: Bool { settings.arguments.contains { $0.origin != nil } }

  /// Finds now what would otherwise fail in the first workflow. The workflows install their own models.
  private func checkSettings() throws {
    _ = try settings.cache.cache(warn: Console.warn)
    let inputs = try settings.samples.inputs(with: settings.pipeline.sources)
    do {
      _ = try settings.source.source(for: inputs, warn: Console.warn)
    } catch is EngineUnavailable {}
  }
}
