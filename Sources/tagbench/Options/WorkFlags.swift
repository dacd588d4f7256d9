import Basics
import CommandKit
import Foundation
import Runner

/// The flag that says how many workers share the work.
struct WorkFlags: ParameterGroup {
  @Option("jobs", "N", "The number of workers (default: one for each core)", within: 1...512) var jobs: Int?

  func workshop(reader: ReaderSettings, cache: CacheFlags?, output: OutputFlags) throws -> Workshop {
    let progress = ProgressDisplay()
    let warn: @Sendable (String) -> Void = { message in progress.interrupt { Console.warn(message) } }
    return Workshop(
      jobs: jobs ?? Cores.available, cache: try cache?.cache(warn: warn), makesThumbnails: !output.noPhotos,
      progress: progress, warn: warn
    ) { IsolatedReader(reader, warn: warn) }
  }
}

/// The flags that say where readings are kept between runs.
struct CacheFlags: ParameterGroup {
  @Option("cache", "DIR", "Where readings are kept (default: ~/.cache/tagbench)") var folder: URL?
  @Option("cache-size", "MB", "The size that the cache is held to", within: 1...10_000_000)
  var megabytes = ReadingCache.defaultMegabytes
  @Flag("no-cache", "Read every photo afresh, and keep nothing") var isOff

  func cache(warn: @escaping @Sendable (String) -> Void) throws(UsageError) -> ReadingCache? {
    guard !isOff || folder == nil else {
      throw UsageError("--cache and --no-cache contradict each other; give one.")
    }
    return isOff
      ? nil : ReadingCache(folder: folder ?? ReadingCache.defaultFolder, megabytes: megabytes, warn: warn)
  }
}
