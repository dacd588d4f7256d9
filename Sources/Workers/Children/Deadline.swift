/// The limit on one job of a child, counted so that a busy machine cannot make the job miss it.
///
/// The job may use `seconds` of processor time. Waiting for a core costs nothing. A child that neither runs
/// nor waits for a core has hung, and is given up after a longer time.
struct Deadline {
  private static let idleFactor = 4.0
  private static let leastIdleSeconds = 10.0

  let seconds: Double
  private let secondsAtStart: Double
  private var secondsAtLastCheck: Double
  private var idleSeconds = 0.0

  init(seconds: Double, from usage: ProcessUsage) {
    self.seconds = seconds
    secondsAtStart = usage.seconds
    secondsAtLastCheck = usage.seconds
  }

  /// Throws if the job is overdue; `waited` is the seconds since the last check.
  ///
  /// Waiting is added up from short spells, not read from the clock, so that a run that was suspended
  /// (Ctrl-Z, a scheduler) does not wake to find its jobs overdue.
  mutating func check(_ usage: ProcessUsage, afterWaiting waited: Double) throws(Breakdown) {
    if !usage.isRunnable, usage.seconds == secondsAtLastCheck { idleSeconds += waited }
    secondsAtLastCheck = usage.seconds
    guard usage.seconds - secondsAtStart <= seconds else { throw .timedOut(seconds: seconds) }
    let idleLimit = max(Self.idleFactor * seconds, Self.leastIdleSeconds)
    guard idleSeconds < idleLimit else { throw .hung(seconds: idleLimit) }
  }
}
