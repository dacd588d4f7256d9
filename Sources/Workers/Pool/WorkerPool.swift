import Dispatch
import Foundation

/// Dispatch workers that each own a tool, such as a child process, which only that worker ever touches.
///
/// A tool lasts as long as the pool, through any number of `process` calls.
package final class WorkerPool<Tool> {
  /// Safe to send because `tool` is used on `queue` alone.
  private final class Worker: @unchecked Sendable {
    // A serial queue gets a thread even while others wait on their readers; the global queues may not.
    let queue = DispatchQueue(label: "tagbench.worker")
    let tool: Tool

    init(tool: Tool) { self.tool = tool }
  }

  /// How many results each worker may hold ready while an earlier, slow job is awaited.
  static var resultsAheadPerWorker: Int { 64 }

  private let workers: [Worker]

  package init(count: Int, makeTool: () -> Tool) {
    workers = (0..<count).map { _ in Worker(tool: makeTool()) }
  }

  /// Does `work` for each job on the workers, and hands the results to `deliver` on this thread, in order.
  ///
  /// After an error no job is started, and the earliest error is thrown once every worker has stopped.
  package func process<Job: Sendable, Output: Sendable>(
    _ jobs: [Job], work: @escaping @Sendable (Job, Tool) throws -> Output, deliver: (Output) throws -> Void
  ) throws {
    let results = OrderedResults<Result<Output, any Error>>(
      count: jobs.count, window: workers.count * Self.resultsAheadPerWorker)
    let running = DispatchGroup()
    for worker in workers.prefix(jobs.count) {
      worker.queue.async(group: running) {
        while let index = results.claim() {
          let result = Result { try work(jobs[index], worker.tool) }
          if case .failure = result { results.stop() }
          results.finish(index, with: result)
        }
      }
    }
    defer {
      results.stop()
      running.wait()
    }
    for _ in jobs { try deliver(results.next().get()) }
  }
}
