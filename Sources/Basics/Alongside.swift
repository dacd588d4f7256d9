import Dispatch
import Synchronization

/// Does `side` on another thread while `main` runs on this one, and waits for both.
package func alongside<Output>(
  _ side: @escaping @Sendable () throws -> Void, do main: () throws -> Output
) throws -> Output {
  let sideResult = Mutex<Result<Void, any Error>>(.success(()))
  let group = DispatchGroup()
  DispatchQueue.global().async(group: group) {
    let result = Result(catching: side)
    sideResult.withLock { $0 = result }
  }
  let mainResult = Result(catching: main)
  group.wait()
  try sideResult.withLock { try $0.get() }
  return try mainResult.get()
}
