import CommandKit
import Foundation
import Runner

/// The flags that say where a dataset's observations come from.
struct SourceFlags: ParameterGroup {
  var observers = ObserverFlags()
  @Option("observations", "FILE", "What a phone or another model saw, in place of reading the photos")
  var observations: URL?

  func source(for inputs: RunInputs, warn: @escaping @Sendable (String) -> Void) throws -> ObservationSource {
    guard let observations else {
      return try phase("Preparing the models") {
        .observers(try observers.observers(for: inputs, warn: warn))
      }
    }
    if let flag = observers.given.first {
      throw UsageError("--observations stands for every model, so \(flag) would not be used; give one.")
    }
    let recorded = try phase("Reading the observations") {
      try RecordedObservations(at: observations, for: inputs)
    }
    recorded.warnings.forEach(warn)
    return .recorded(recorded)
  }
}
