import Automation
import Basics
import CommandKit
import Foundation
import Observing
import RunRecord
import Runner
import TagPipeline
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
    let models = try checkSettings()
    let file = URL(
      filePath: ProjectFile.path(
        to: Scaffold.top.appending(path: ProjectFile.name), from: .currentDirectory()))
    var project = ProjectFile(settings.arguments, at: file)
    if isFromFile {
      project = try ProjectFile(at: file)
    } else {
      project.members.merge(models.mapValues(JSONValue.string)) { given, _ in given }
    }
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
  ///
  /// Returns the flags that name the built-in models in use, since the default depends on what a machine has.
  private func checkSettings() throws -> [String: String] {
    _ = try settings.cache.cache(warn: Console.warn)
    let inputs = try settings.samples.inputs(with: settings.pipeline.sources)
    do {
      let source = try settings.source.source(for: inputs, warn: Console.warn)
      guard let observers = source.observers, inputs.samples.contains(where: { !$0.photos.isEmpty }) else {
        return [:]
      }
      let models: [String: (any Observer)?] = [
        "engine": observers.reader, "garment-model": observers.garmentObserver,
      ]
      return models.compactMapValues { $0 is CommandObserver ? nil : $0?.identity.name ?? "none" }
    } catch is EngineUnavailable {
      return [:]
    }
  }
}
