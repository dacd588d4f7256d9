import Foundation
import Transcript

/// An engine's working state: it finds and reads the text of one photo at a time, on one thread.
///
/// A transcript must depend on the photo alone, never on what was read before.
package protocol TextRecognizer: AnyObject {
  /// Everything besides this package's code that could change a reading: library versions and model digests.
  ///
  /// Quick, because a run asks before it looks in its cache. Throws `EngineUnavailable`.
  static func components(models: URL?, digest: (URL) throws -> String) throws -> [String: String]

  /// Loads the engine, from the `models` folder if one is given. Throws `EngineUnavailable`.
  init(models: URL?) throws

  /// Decodes the bytes of a photo file, at the size that suits the engine, and reads it.
  func read(_ photo: Data) throws -> Transcript
}

/// An engine's library or models are missing.
package struct EngineUnavailable: Error, Codable, Sendable, CustomStringConvertible {
  package var problem: String
  /// The command that installs what is missing, in a sentence.
  package var remedy: String

  package init(_ problem: String, remedy: String) {
    self.problem = problem
    self.remedy = remedy
  }

  package var description: String { "\(problem). \(remedy)" }
}
