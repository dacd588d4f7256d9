import CommandKit
import Dispatch

private let delayOfFirstNote = DispatchTimeInterval.seconds(2)
private let pauseBetweenNotes = DispatchTimeInterval.seconds(10)

/// Does `work`, and says on standard error what is going on for as long as it takes more than a moment.
func phase<Output>(_ activity: String, _ work: () throws -> Output) rethrows -> Output {
  let start = ContinuousClock.now
  let timer = DispatchSource.makeTimerSource(queue: .global())
  timer.schedule(deadline: .now() + delayOfFirstNote, repeating: pauseBetweenNotes)
  timer.setEventHandler {
    Console.note("\(activity), \(start.duration(to: .now).components.seconds) s so far")
  }
  timer.resume()
  defer { timer.cancel() }
  return try work()
}
