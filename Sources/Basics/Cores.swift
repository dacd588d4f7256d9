import Foundation

/// The processor cores that this process may really use.
package enum Cores {
  /// The active cores, held to the container's CPU quota, which `processorCount` ignores.
  package static let available: Int = {
    let read = { (name: String) in try? String(contentsOfFile: "/sys/fs/cgroup/\(name)", encoding: .utf8) }
    let limit =
      read("cpu.max") ?? "\(read("cpu/cpu.cfs_quota_us") ?? "") \(read("cpu/cpu.cfs_period_us") ?? "")"
    return min(ProcessInfo.processInfo.activeProcessorCount, count(inQuota: limit) ?? .max)
  }()

  /// The cores that a cgroup's "QUOTA PERIOD" allows, or `nil` when it sets no limit.
  package static func count(inQuota text: String) -> Int? {
    let numbers = text.split(whereSeparator: \.isWhitespace).compactMap { Int($0) }
    guard numbers.count == 2, numbers.allSatisfy({ $0 > 0 }) else { return nil }
    return (numbers[0] + numbers[1] - 1) / numbers[1]
  }
}
