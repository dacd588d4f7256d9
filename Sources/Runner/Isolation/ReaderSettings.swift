import Foundation
import TagReading

/// How to start a reader process, and how long to wait for it.
package struct ReaderSettings: Sendable {
  package static let defaultDeadline = 60.0

  package var engine: Engine
  package var models: URL?
  /// The seconds that one photo may take.
  package var deadline: Double
  /// This very program, even if its file is replaced during the run: the cache key describes its code.
  var executable = "/proc/self/exe"
  var arguments = [ReaderService.processName, ReaderService.command]

  package init(engine: Engine, models: URL?, deadline: Double = defaultDeadline) {
    self.engine = engine
    self.models = models
    self.deadline = deadline
  }
}
