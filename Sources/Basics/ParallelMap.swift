import Dispatch
import Synchronization

extension RandomAccessCollection where Self: Sendable, Index == Int {
  /// `map` on up to `jobs` Dispatch workers. The results keep their order, and so does the error: the earliest wins.
  package func parallelMap<Output: Sendable, Failure>(
    jobs: Int = Cores.available, _ transform: @Sendable (Element) throws(Failure) -> Output
  ) throws(Failure) -> [Output] {
    let results = Mutex([Result<Output, Failure>?](repeating: nil, count: count))
    let next = Atomic(0)
    let workers = Swift.max(1, Swift.min(jobs, count))
    DispatchQueue.concurrentPerform(iterations: workers) { _ in
      while case let offset = next.wrappingAdd(1, ordering: .relaxed).oldValue, offset < count {
        let result = Result { () throws(Failure) in try transform(self[startIndex + offset]) }
        // After an error, no further element is started.
        if case .failure = result { next.store(count, ordering: .relaxed) }
        results.withLock { $0[offset] = result }
      }
    }
    return try results.withLock { $0.compactMap { $0 } }.map { result throws(Failure) in try result.get() }
  }

  /// For work so quick that a worker should take many elements at a time. The batches' results are joined in order.
  package func parallelBatches<Output: Sendable, Failure>(
    of size: Int = 512, _ transform: @Sendable (SubSequence) throws(Failure) -> [Output]
  ) throws(Failure) -> [Output] {
    let starts = Array(stride(from: startIndex, to: endIndex, by: size))
    let joiner = Mutex(BatchJoiner<Output>(roomFor: count))
    _ = try starts.indices.parallelMap { number throws(Failure) in
      let batch = try transform(self[starts[number]...].prefix(size))
      joiner.withLock { $0.add(batch, number: number) }
    }
    return joiner.withLock { $0.joined }
  }
}

/// Joins each batch as soon as those before it are in, so that the results are never held twice.
private struct BatchJoiner<Element> {
  private(set) var joined: [Element] = []
  private var waiting: [Int: [Element]] = [:]
  private var next = 0

  init(roomFor count: Int) { joined.reserveCapacity(count) }

  mutating func add(_ batch: [Element], number: Int) {
    waiting[number] = batch
    while let ready = waiting.removeValue(forKey: next) {
      joined += ready
      next += 1
    }
  }
}
