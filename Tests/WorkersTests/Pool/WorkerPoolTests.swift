import Foundation
import Synchronization
import Testing

@testable import Workers

struct WorkerPoolTests {
  private final class Tool {
    var uses = 0
  }

  private struct Broken: Error, Equatable {
    var job: Int
  }

  @Test(arguments: [1, 2, 7]) func deliversInOrderWithOneToolForEachWorker(count: Int) throws {
    var tools: [Tool] = []
    var delivered: [Int] = []
    let pool = WorkerPool(count: count) {
      tools.append(Tool())
      return tools[tools.count - 1]
    }
    try pool.process(Array(0..<500)) { job, tool in
      tool.uses += 1
      if job % 50 == 0 { usleep(2000) }
      return job * 2
    } deliver: {
      delivered.append($0)
    }
    #expect(delivered == (0..<500).map { $0 * 2 })
    #expect(tools.count == count)
    #expect(tools.map(\.uses).reduce(0, +) == 500)
  }

  @Test func workersNeverRunFarAheadOfDelivery() throws {
    let started = Mutex(0)
    var greatestLead = 0
    try WorkerPool(count: 2, makeTool: Tool.init).process(Array(1...2000)) { job, _ in
      started.withLock { $0 += 1 }
      return job
    } deliver: { job in
      if job == 1 { usleep(50_000) }
      greatestLead = max(greatestLead, started.withLock { $0 } - job)
    }
    #expect(greatestLead <= 2 * WorkerPool<Tool>.resultsAheadPerWorker)
  }

  @Test func theEarliestErrorEndsTheWork() {
    var delivered = 0
    #expect(throws: Broken(job: 10)) {
      try WorkerPool(count: 3, makeTool: Tool.init).process(Array(0..<5000)) { job, _ in
        if job >= 10 { throw Broken(job: job) }
      } deliver: {
        delivered += 1
      }
    }
    #expect(delivered == 10)
  }

  @Test func anErrorInDeliveryReleasesWaitingWorkers() {
    #expect(throws: Broken(job: 0)) {
      try WorkerPool(count: 3, makeTool: Tool.init).process(Array(0..<5000)) { job, _ in
        job
      } deliver: {
        throw Broken(job: $0)
      }
    }
  }
}
