import CommandKit
import Foundation
import Runner
import TagReading

/// The flags that say how photos are read.
struct ReaderFlags: ParameterGroup {
  @Option("engine", "NAME", "The text reader; neural stands in for the phone's") var engine = Engine.tesseract
  @Option("models", "DIR", "The folder of the engine's models") var models: URL?
  @Option("deadline", "SECONDS", "How long one photo may take", within: 0.01...86_400)
  var deadline = ReaderSettings.defaultDeadline

  /// A script may name the neural engine's models whichever engine it runs, so those only earn a warning.
  func settings() -> ReaderSettings {
    var models = models
    if let folder = models, engine == .tesseract,
      !FileManager.default.fileExists(atPath: folder.appending(path: "eng.traineddata").path)
    {
      Console.warn(
        "--models is not used: \(folder.relativePath) holds no Tesseract model. Is --engine neural meant?")
      models = nil
    }
    return ReaderSettings(engine: engine, models: models, deadline: deadline)
  }
}

extension Engine: ArgumentValue {}
