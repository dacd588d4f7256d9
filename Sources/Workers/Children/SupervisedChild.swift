import Foundation

/// A child process that does one job at a time, so that its crash or hang costs only that job.
///
/// It starts when first needed, and is replaced after each breakdown. It is for one thread at a time.
package final class SupervisedChild {
  /// A crash may be the fault of an earlier job or of the system, so a fresh process has a second try.
  private static let triesOnCrash = 2
  private static let triesToStart = 3
  /// Loading from a cold network disk may take longer than any job should.
  private static let leastSecondsToStart = 120.0

  private let name: String
  private let program: ChildProgram
  private let deadline: Double
  private let warn: (String) -> Void
  private let greet: (Channel) throws -> Void
  private var child: ChildProcess?

  /// `name` is the child's in messages, as in "the reader". `greet` makes each new child ready for jobs.
  package init(
    _ name: String, program: ChildProgram, deadline: Double, warn: @escaping (String) -> Void,
    greet: @escaping (Channel) throws -> Void
  ) {
    self.name = name
    self.program = program
    self.deadline = deadline
    self.warn = warn
    self.greet = greet
  }

  /// Starts the child if need be, so that the next job's time is the job's alone.
  package func prepare() throws { _ = try readyChild() }

  /// Lets `job` talk to the child, and throws only if no child can be started. `job` may throw a `Breakdown`.
  package func perform<Output>(_ job: (Channel) throws -> Output) throws -> Result<Output, Breakdown> {
    var triesLeft = Self.triesOnCrash
    while true {
      let child = try readyChild()
      do {
        return .success(try Self.converse(with: child, seconds: deadline, job))
      } catch let breakdown as Breakdown {
        self.child = nil
        warn("\(name) \(breakdown.predicate) and is replaced")
        triesLeft -= 1
        guard case .crashed = breakdown, triesLeft > 0 else { return .failure(breakdown) }
      }
    }
  }

  /// Lets the child end, which may take it as long as `job`, and returns the lines that it left unasked for.
  package func finish(allowing job: Duration) -> [Data] {
    guard let child = child.take() else { return [] }
    child.letFinish(allowing: job)
    child.end()
    return child.channel.takeUnaskedLines()
  }

  private func readyChild() throws -> ChildProcess {
    if let child { return child }
    let started = try startChild()
    child = started
    return started
  }

  private func startChild() throws -> ChildProcess {
    var triesLeft = Self.triesToStart
    while true {
      let started = try ChildProcess(program)
      do {
        try Self.converse(with: started, seconds: max(deadline, Self.leastSecondsToStart), greet)
        return started
      } catch let breakdown as Breakdown {
        triesLeft -= 1
        guard case .crashed = breakdown, triesLeft > 0 else {
          throw ChildWillNotStart(cause: "\(name) \(breakdown.predicate)")
        }
      }
    }
  }

  /// Runs `talk` against the deadline. After a breakdown, the child is gone.
  private static func converse<Output>(
    with child: ChildProcess, seconds: Double, _ talk: (Channel) throws -> Output
  ) throws -> Output {
    var deadline = Deadline(seconds: seconds, from: child.usage)
    child.channel.onTick = {
      // A process that the child started may hold the pipe open.
      if child.hasEnded { throw Channel.Failure.closed }
      try deadline.check(child.usage, afterWaiting: Double(Channel.tickMilliseconds) / 1000)
    }
    defer { child.channel.onTick = nil }
    do {
      let output = try talk(child.channel)
      try deadline.check(child.usage, afterWaiting: 0)
      return output
    } catch Channel.Failure.closed {
      child.letFinish()
      throw Breakdown.crashed(how: child.end())
    } catch Channel.Failure.tooLong {
      child.end()
      throw Breakdown.garbled("it does not end")
    } catch {
      child.end()
      throw error
    }
  }
}
