import Foundation

/// Hands out numbered jobs and puts their results back in order, with at most `window` of them outstanding.
///
/// Safe to send because `condition` guards every variable.
final class OrderedResults<Output: Sendable>: @unchecked Sendable {
  private let condition = NSCondition()
  private let window: Int
  private var unclaimed: Range<Int>
  private var delivered = 0
  private var ready: [Int: Output] = [:]

  init(count: Int, window: Int) {
    unclaimed = 0..<count
    self.window = window
  }

  /// The next job, once there is room for its result; `nil` when none is left.
  func claim() -> Int? {
    changing {
      while let next = unclaimed.first, next >= delivered + window { condition.wait() }
      return unclaimed.popFirst()
    }
  }

  func finish(_ index: Int, with output: Output) { changing { ready[index] = output } }

  /// Withdraws the jobs that nobody has claimed.
  func stop() { changing { unclaimed = unclaimed.prefix(0) } }

  /// Waits for the next result in order.
  func next() -> Output {
    changing {
      while true {
        if let output = ready.removeValue(forKey: delivered) {
          delivered += 1
          return output
        }
        condition.wait()
      }
    }
  }

  private func changing<Value>(_ body: () -> Value) -> Value {
    condition.withLock {
      defer { condition.broadcast() }
      return body()
    }
  }
}
