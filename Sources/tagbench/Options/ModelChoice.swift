import Foundation
import Inference
import Observing
import TagReading

/// The built-in models of a run, and what a user who did not name them should be told.
struct ModelChoice {
  private(set) var engine: Engine
  private(set) var usesImageModel: Bool
  private var chosen: [String] = []
  /// The scripts that install what would have been better.
  private var setUps: [String] = []

  init(engine: Engine, usesImageModel: Bool) {
    self.engine = engine
    self.usesImageModel = usesImageModel
  }

  /// `nil` if flags named everything.
  var notice: String? {
    guard !chosen.isEmpty else { return nil }
    let advice =
      setUps.isEmpty
      ? "" : " To read more, run \(setUps.map(EngineUnavailable.command).joined(separator: " and "))."
    return "Using \(chosen.joined(separator: " and ")).\(advice)"
  }

  mutating func chooseEngine(models: URL?) {
    engine = BuiltInModel.engine(.neural, models: models).isInstalled ? .neural : .tesseract
    chosen.append("the \(engine.rawValue) engine")
    if engine == .tesseract { setUps.append("setup-neural") }
  }

  mutating func chooseImageModel() {
    usesImageModel = BuiltInModel.image.isInstalled
    chosen.append(usesImageModel ? "the \(BuiltInModel.imageModelName) image model" : "no image model")
    if !usesImageModel { setUps.append("setup-garment-model") }
  }
}
