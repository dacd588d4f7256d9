import Foundation

/// How far a run has come, how fast it goes, and the words for that.
struct ProgressMeter {
  /// The rate looks back only this far, so that a quick start from the cache is soon forgotten.
  private static let rateWindowSeconds = 30.0
  private static let widestBar = 30
  private static let narrowestBar = 10

  let total: Int
  private var marks = [(seconds: 0.0, done: 0)]

  init(total: Int) { self.total = total }

  /// Notes that `done` samples were finished `seconds` after the start.
  mutating func mark(done: Int, at seconds: Double) {
    marks.append((seconds, done))
    while marks.count > 2, marks[1].seconds <= seconds - Self.rateWindowSeconds { marks.removeFirst() }
  }

  /// As in "50/200 samples (25%), 12.5/s, 0:12 left".
  var summary: String {
    let first = marks[0]
    let last = marks[marks.count - 1]
    let count = "\(last.done)/\(total) samples (\(share(of: 100))%)"
    guard last.done > first.done, last.seconds > first.seconds else { return count }
    let rate = Double(last.done - first.done) / (last.seconds - first.seconds)
    let left = Self.clock(Int((Double(total - last.done) / rate).rounded(.up)))
    let speed = String(format: rate < 100 ? "%.1f" : "%.0f", rate)
    return "\(count), \(speed)/s, \(left) left"
  }

  /// The summary behind a bar, in fewer than `columns` characters so that the line never wraps.
  func bar(columns: Int) -> String {
    let summary = summary
    let usable = max(0, columns - 1)
    let width = min(Self.widestBar, usable - "[] ".count - summary.count)
    guard width >= Self.narrowestBar else { return String(summary.prefix(usable)) }
    let done = String(repeating: "#", count: share(of: width))
    let left = String(repeating: "-", count: width - done.count)
    return "[\(done)\(left)] \(summary)"
  }

  private func share(of whole: Int) -> Int { marks[marks.count - 1].done * whole / max(total, 1) }

  private static func clock(_ seconds: Int) -> String {
    seconds < 3600
      ? String(format: "%d:%02d", seconds / 60, seconds % 60)
      : String(format: "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60)
  }
}
