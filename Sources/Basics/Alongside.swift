import Dispatch
import Synchronization

/// Does `side` on another thread while `main` runs on this one, and waits for both. If both throw, `main` is heard.
package func alongside<Side: Sendable, Main, Failure>(
  _ side: @escaping @Sendable () throws(Failure) -> Side, do main: () throws(Failure) -> Main
) throws(Failure) -> (side: Side, main: Main) {
  let sideResult = Mutex<Result<Side, Failure>?>(nil)
  let group = DispatchGroup()
  DispatchQueue.global().async(group: group) {
    let result = Result(catching: side)
    sideResult.withLock { $0 = result }
  }
  let mainResult = Result(catching: main)
  group.wait()
  let output = try mainResult.get()
  guard let result = sideResult.withLock({ $0 }) else { preconditionFailure("The group has ended.") }
  return (try result.get(), output)
}
