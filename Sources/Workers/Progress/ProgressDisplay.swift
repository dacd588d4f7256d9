import Basics
import Foundation
import Synchronization

/// Shows progress on standard error: a bar on a terminal, and a plain line now and then in a log.
package final class ProgressDisplay: Sendable {
  private struct Work {
    var meter = ProgressMeter(total: 0)
    var start = ContinuousClock.now
    var done = 0
    var lastShown = 0.0

    var seconds: Double { start.duration(to: .now) / .seconds(1) }
  }

  private static let secondsBetweenBars = 0.1
  /// A log's lines grow sparser as the work goes on: each pause is this share of the time so far.
  private static let pauseShareInLog = 0.25
  private static let shortestPauseInLog = 2.0
  private static let longestPauseInLog = 60.0
  private static let usualColumns = 80
  private static let eraseToLineEnd = "\u{1B}[K"

  private let isTerminal = isatty(STDERR_FILENO) == 1 && ProcessInfo.processInfo.environment["TERM"] != "dumb"
  private let work = Mutex(Work())

  package init() {}

  /// Takes the bar off the screen while `body` prints something else.
  package func interrupt(with body: () -> Void) {
    work.withLock { _ in
      eraseBar()
      body()
    }
  }

  package func start(total: Int) { work.withLock { $0 = Work(meter: ProgressMeter(total: total)) } }

  package func advance(by count: Int) {
    work.withLock { work in
      work.done += count
      let seconds = work.seconds
      guard seconds - work.lastShown >= pause(after: work.lastShown) else { return }
      work.lastShown = seconds
      work.meter.mark(done: work.done, at: seconds)
      if isTerminal {
        show("\r" + work.meter.bar(columns: Self.columns) + Self.eraseToLineEnd)
      } else {
        show(work.meter.summary + "\n")
      }
    }
  }

  /// Replaces the bar with a line on the whole of the work, which ends with `remarks`.
  package func finish(remarks: [String]) {
    work.withLock { work in
      let seconds = String(format: "%.1f", work.seconds)
      let parts = ["\(work.done)/\(work.meter.total) samples in \(seconds) s"] + remarks
      eraseBar()
      show(parts.joined(separator: ", ") + "\n")
    }
  }

  package func eraseBar() {
    if isTerminal { show("\r" + Self.eraseToLineEnd) }
  }

  private func pause(after seconds: Double) -> Double {
    guard !isTerminal else { return Self.secondsBetweenBars }
    return min(max(seconds * Self.pauseShareInLog, Self.shortestPauseInLog), Self.longestPauseInLog)
  }

  private func show(_ text: String) { _ = Data(text.utf8).writeAll(to: STDERR_FILENO) }

  private static var columns: Int {
    var size = winsize()
    guard ioctl(STDERR_FILENO, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0 else { return usualColumns }
    return Int(size.ws_col)
  }
}
