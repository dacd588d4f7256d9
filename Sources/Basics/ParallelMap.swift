import Dispatch
import Synchronization

extension RandomAccessCollection where Self: Sendable, Index == Int {
  /// `map` on up to `jobs` Dispatch workers. The results keep their order, and so does the error: the earliest wins.
  package func parallelMap<Output: Sendable>(
    jobs: Int = Cores.available, _ transform: @Sendable (Element) throws -> Output
  ) throws -> [Output] {
    let results = Mutex([Result<Output, any Error>?](repeating: nil, count: count))
    let next = Atomic(0)
    let workers = Swift.max(1, Swift.min(jobs, count))
    DispatchQueue.concurrentPerform(iterations: workers) { _ in
      while case let offset = next.wrappingAdd(1, ordering: .relaxed).oldValue, offset < count {
        let result = Result { try transform(self[startIndex + offset]) }
        // After an error, no further element is started.
        if case .failure = result { next.store(count, ordering: .relaxed) }
        results.withLock { $0[offset] = result }
      }
    }
    return try results.withLock { try $0.compactMap { try $0?.get() } }
  }
}
