import RunRecord

extension Run {
  /// The milliseconds of each scan that a phone timed.
  package var phoneLatencies: [Double] {
    records.indices.compactMap { records[$0].instrumentation?.latencyMilliseconds }
  }

  /// For each sample that was read here, the mean time of its photos.
  package func millisecondsForPhoto(in timings: [SampleTiming]) -> [Double] {
    var photoCounts: [String: Int] = [:]
    for index in records.indices {
      if let count = records[index].photoCount { photoCounts[records[index].id] = count }
    }
    return timings.compactMap { timing in timing.read.map { $0 / Double(photoCounts[timing.id] ?? 1) } }
  }
}
