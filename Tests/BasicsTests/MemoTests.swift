import Basics
import Synchronization
import Testing

struct MemoTests {
  @Test func threadsThatAskAtOnceWorkOutEachValueOnce() {
    let memo = Memo<Int, Int>()
    let calls = Mutex(0)
    let squares = (0..<1000).parallelMap(jobs: 8) { number in
      memo.value(for: number % 10) {
        calls.withLock { $0 += 1 }
        return (number % 10) * (number % 10)
      }
    }
    #expect(squares == (0..<1000).map { ($0 % 10) * ($0 % 10) })
    #expect(calls.withLock { $0 } == 10)
  }

  @Test func oneValueMayRestOnAnother() {
    let memo = Memo<String, Int>()
    let outer = memo.value(for: "outer") { memo.value(for: "inner") { 2 } + 1 }
    #expect(outer == 3)
  }
}
