import Dispatch
import Synchronization

/// Does `side` on another thread while `main` runs on this one, and waits for both. If both throw, `main` is heard.
package func alongside<Side: Sendable, Main>(
  _ side: @escaping @Sendable () throws -> Side, do main: () throws -> Main
) throws -> (side: Side, main: Main) {
  let sideResult = Mutex<Result<Side, any Error>>(.failure(CancellationError()))
  let group = DispatchGroup()
  DispatchQueue.global().async(group: group) {
    let result = Result(catching: side)
    sideResult.withLock { $0 = result }
  }
  let mainResult = Result(catching: main)
  group.wait()
  let output = try mainResult.get()
  return (try sideResult.withLock { try $0.get() }, output)
}
