import Foundation

/// The processor cores that this process may really use.
package enum Cores {
  /// The active cores, held to the process's CPU affinity and its cgroups' quotas, which Foundation ignores.
  package static let available = count(among: ProcessInfo.processInfo.activeProcessorCount) { path in
    try? String(contentsOfFile: path, encoding: .utf8)
  }

  /// `read` gives the text of a file under /proc or /sys.
  package static func count(among active: Int, read: (String) -> String?) -> Int {
    let affinity = read("/proc/self/status").flatMap(allowedCores(inStatus:))
    let groups = (read("/proc/self/cgroup") ?? "").split(separator: "\n")
    let limits = groups.flatMap { quotas(ofGroup: $0, read: read) }
    let allowed = min(active, affinity ?? active)
    return limits.reduce(allowed, min)
  }

  /// The cores in a line such as `Cpus_allowed_list: 0-3,8`.
  private static func allowedCores(inStatus status: String) -> Int? {
    let line = status.split(separator: "\n").first { $0.hasPrefix("Cpus_allowed_list:") }
    let ranges = line?.split(whereSeparator: { $0.isWhitespace || $0 == "," }).dropFirst() ?? []
    var count = 0
    for range in ranges {
      let ends = range.split(separator: "-").compactMap { Int($0) }
      if let first = ends.first, let last = ends.last { count += last - first + 1 }
    }
    return count > 0 ? count : nil
  }

  /// The quotas, in cores, of the cgroup in a line such as `0::/slurm/job_7` and of every group above it.
  private static func quotas(ofGroup line: Substring, read: (String) -> String?) -> [Int] {
    let fields = line.split(separator: ":", maxSplits: 2, omittingEmptySubsequences: false)
    guard fields.count == 3 else { return [] }
    let controllers = fields[1].split(separator: ",")
    let isUnified = fields[1].isEmpty
    guard isUnified || controllers.contains("cpu") else { return [] }

    let top = isUnified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu"
    let files = isUnified ? ["cpu.max"] : ["cpu.cfs_quota_us", "cpu.cfs_period_us"]
    let path = fields[2].split(separator: "/").map(String.init)
    return (0...path.count).compactMap { depth in
      let folder = ([top] + path.prefix(depth)).joined(separator: "/")
      return cores(inQuota: files.compactMap { read("\(folder)/\($0)") }.joined(separator: " "))
    }
  }

  /// The cores that "QUOTA PERIOD" allows, rounded up, or `nil` when it sets no limit.
  private static func cores(inQuota text: String) -> Int? {
    let numbers = text.split(whereSeparator: \.isWhitespace).compactMap { Int($0) }
    guard numbers.count == 2, numbers.allSatisfy({ $0 > 0 }) else { return nil }
    let quota = numbers[0]
    let period = numbers[1]
    return (quota + period - 1) / period
  }
}
