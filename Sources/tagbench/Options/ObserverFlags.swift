import CommandKit
import Foundation
import Observing
import Runner
import TagPipeline
import TagReading

/// The flags that say who looks at the photos.
struct ObserverFlags: ParameterGroup {
  static let defaultDeadline = 60.0

  @Option(
    "engine", "NAME", "The text reader; neural stands in for the phone's (default: neural, if installed)")
  var engine: Engine?
  @Option("models", "DIR", "The folder of the engine's models") var models: URL?
  @Option("reader-command", "CMD", "Your own reader, in place of --engine") var readerCommand: String?
  @Option(
    "garment-model", "NAME",
    "The image model, for the garment and the visual match (default: siglip2, if installed)")
  var garmentModel: ImageModelName?
  @Option("garment-command", "CMD", "Your own image models, for the garment and its scores")
  var garmentCommand: String?
  @Flag(
    "cache-commands", "Keep a command's answers too; its identity must then change whenever its model does")
  var cachesCommands
  @Option("deadline", "SECONDS", "The processor time that one photo may take", within: 0.01...86_400)
  var deadline = Self.defaultDeadline

  /// The flags given that name an observer.
  var given: [String] {
    var flags: [String] = []
    if engine != nil { flags.append("--engine") }
    if readerCommand != nil { flags.append("--reader-command") }
    if garmentModel != nil { flags.append("--garment-model") }
    if garmentCommand != nil { flags.append("--garment-command") }
    return flags
  }

  func observers(for inputs: RunInputs, warn: @escaping @Sendable (String) -> Void) throws -> PhotoObservers {
    let hasPhotos = inputs.samples.contains { !$0.photos.isEmpty || $0.itemImage != nil }
    return try observers(for: inputs.loaded.pipeline, hasPhotos: hasPhotos, warn: warn)
  }

  /// Where no flag names a model, the best that is installed, and one line that says so.
  ///
  /// Throws if a model that a flag names is not installed, or a command does not start.
  func observers(for pipeline: Pipeline, hasPhotos: Bool, warn: @escaping @Sendable (String) -> Void) throws
    -> PhotoObservers
  {
    try refuse("--engine", with: "--reader-command")
    try refuse("--garment-model", with: "--garment-command")
    // A reader command may give image scores of its own, which the image model would replace.
    let mayChoose = hasPhotos && readerCommand == nil
    var choice = ModelChoice(engine: engine ?? .tesseract, usesImageModel: garmentModel == .siglip2)
    if mayChoose, engine == nil { choice.chooseEngine(models: models) }
    if mayChoose, garmentModel == nil, garmentCommand == nil { choice.chooseImageModel() }
    if let notice = choice.notice { Console.note(notice) }

    let reader = try reader(choice.engine, warn: warn)
    guard choice.usesImageModel else {
      return try PhotoObservers(reader: reader, garmentObserver: garmentObserver(warn: warn))
    }
    let names = BrandComparison.Request(
      catalog: pipeline.brandNames, nearestCount: Pipeline.nearestBrandCount,
      suggested: { pipeline.namesToCompare(in: $0) })
    return try PhotoObservers(
      reader: reader, garmentObserver: BuiltInObserver(.image, deadline: deadline),
      brands: BrandComparison(names, deadline: deadline))
  }

  private func refuse(_ flag: String, with other: String) throws(UsageError) {
    guard given.contains(flag), given.contains(other) else { return }
    throw UsageError("\(flag) and \(other) contradict each other; give one.")
  }

  private func reader(_ engine: Engine, warn: @escaping @Sendable (String) -> Void) throws -> any Observer {
    if let readerCommand {
      return try CommandObserver(
        UserCommand(readerCommand, flag: "--reader-command", deadline: deadline, isTrusted: cachesCommands),
        warn: warn)
    }
    return try BuiltInObserver(.engine(engine, models: models(of: engine)), deadline: deadline)
  }

  private func garmentObserver(warn: @escaping @Sendable (String) -> Void) throws -> (any Observer)? {
    guard let garmentCommand else { return nil }
    return try CommandObserver(
      UserCommand(garmentCommand, flag: "--garment-command", deadline: deadline, isTrusted: cachesCommands),
      warn: warn)
  }

  /// The folder of models, if it suits the engine. Scripts pass --models to either engine, so a misfit only warns.
  private func models(of engine: Engine) -> URL? {
    guard let models, engine == .tesseract,
      !FileManager.default.fileExists(atPath: models.appending(path: "eng.traineddata").path)
    else { return models }
    Console.warn(
      "--models is not used: \(models.relativePath) holds no Tesseract model. Is --engine neural meant?")
    return nil
  }
}

extension Engine: ArgumentValue {}

enum ImageModelName: String, CaseIterable, ArgumentValue {
  case siglip2
  case off = "none"
}
