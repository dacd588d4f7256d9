import Basics
import CommandKit
import Foundation
import Observing
import Runner
import Workers

/// The flag that says how many workers share the work.
struct WorkFlags: ParameterGroup {
  @Option("jobs", "N", "The number of workers (default: one for each core)", within: 1...512) var jobs: Int?

  private let progress = ProgressDisplay()

  /// Prints a warning without garbling the progress bar.
  var warn: @Sendable (String) -> Void {
    { [progress] message in progress.interrupt { Console.warn(message) } }
  }

  func workers(
    observers: PhotoObservers? = nil, deadline: Double = ObserverFlags.defaultDeadline,
    cache: ResultCache? = nil, makesThumbnails: Bool
  ) -> RunWorkers {
    RunWorkers(
      jobs: jobs ?? Cores.available, observers: observers, deadline: deadline, cache: cache,
      makesThumbnails: makesThumbnails, progress: progress, warn: warn)
  }
}
