import Foundation

/// The processor time of one or more processes, and whether any of them runs or waits for a core.
struct ProcessUsage {
  private(set) var seconds = 0.0
  private(set) var isRunnable = false

  init() {}

  init(of identifier: pid_t) { add(identifier) }

  init(ofGroup group: pid_t) {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []
    for identifier in names.compactMap({ pid_t($0) }) where getpgid(identifier) == group {
      add(identifier)
    }
  }

  private mutating func add(_ identifier: pid_t) {
    guard let status = ProcessStatus(of: identifier) else { return }
    seconds += status.processorSeconds
    isRunnable = isRunnable || status.isRunnable
  }
}

/// A process as /proc/PID/stat describes it.
struct ProcessStatus {
  private static let ticksPerSecond = Double(sysconf(Int32(_SC_CLK_TCK)))
  /// Among the fields after the name: user and system time, its own and that of its ended children.
  private static let timeFields = 11...14

  private let state: Substring
  let processorSeconds: Double

  init?(of identifier: pid_t) {
    guard let bytes = FileManager.default.contents(atPath: "/proc/\(identifier)/stat") else { return nil }
    // The name before the last bracket may hold anything.
    let fields = String(decoding: bytes, as: UTF8.self).split(separator: ")").last?.split(separator: " ")
    guard let fields, fields.count > Self.timeFields.upperBound else { return nil }
    state = fields[0]
    processorSeconds = fields[Self.timeFields].compactMap { Double($0) }.reduce(0, +) / Self.ticksPerSecond
  }

  var isRunnable: Bool { state == "R" }
  var hasEnded: Bool { state == "Z" }
}
