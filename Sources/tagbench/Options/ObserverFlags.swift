import CommandKit
import Foundation
import Observing
import Runner
import TagReading

/// The flags that say who looks at the photos.
struct ObserverFlags: ParameterGroup {
  static let defaultDeadline = 60.0

  @Option("engine", "NAME", "The text reader; neural stands in for the phone's (default: tesseract)")
  var engine: Engine?
  @Option("models", "DIR", "The folder of the engine's models") var models: URL?
  @Option("reader-command", "CMD", "Your own reader, in place of --engine") var readerCommand: String?
  @Option("garment-model", "NAME", "Tell the garment's type from its photos; the sheet's is then a label")
  var garmentModel: GarmentModelName?
  @Option("garment-command", "CMD", "Your own image models, for the garment and its scores")
  var garmentCommand: String?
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

  func observers(for _: RunInputs, warn: @escaping @Sendable (String) -> Void) throws -> PhotoObservers {
    try observers(warn: warn)
  }

  /// Throws if an observer is not installed, or a command does not start.
  func observers(warn: @escaping @Sendable (String) -> Void) throws -> PhotoObservers {
    try refuse("--engine", with: "--reader-command")
    try refuse("--garment-model", with: "--garment-command")
    return try PhotoObservers(reader: reader(warn: warn), garmentObserver: garmentObserver(warn: warn))
  }

  private func refuse(_ flag: String, with other: String) throws(UsageError) {
    guard given.contains(flag), given.contains(other) else { return }
    throw UsageError("\(flag) and \(other) contradict each other; give one.")
  }

  private func reader(warn: @escaping @Sendable (String) -> Void) throws -> any Observer {
    if let readerCommand {
      return try CommandObserver(
        UserCommand(readerCommand, flag: "--reader-command", deadline: deadline), warn: warn)
    }
    let engine = engine ?? .tesseract
    return try BuiltInObserver(.engine(engine, models: models(of: engine)), deadline: deadline)
  }

  private func garmentObserver(warn: @escaping @Sendable (String) -> Void) throws -> (any Observer)? {
    if let garmentModel { return try BuiltInObserver(.garment(garmentModel), deadline: deadline) }
    guard let garmentCommand else { return nil }
    return try CommandObserver(
      UserCommand(garmentCommand, flag: "--garment-command", deadline: deadline), warn: warn)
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
extension GarmentModelName: ArgumentValue {}
