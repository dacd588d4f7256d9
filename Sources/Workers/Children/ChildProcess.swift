import Foundation

/// A running program whose standard input and output are a channel to this process. It ends with this object.
final class ChildProcess {
  /// How long a user's program may take to end by itself once its input is closed.
  private static let timeToFinish = Duration.seconds(1)

  let channel: Channel
  private var identifier: pid_t?
  private var group: ProcessGroup?

  init(_ program: ChildProgram) throws(ChildWillNotStart) {
    // Writing to a child that has died must fail, not kill us.
    signal(SIGPIPE, SIG_IGN)
    let requests = try Spawn.pipe()
    let replies = try Spawn.pipe()
    channel = Channel(input: replies.readEnd, output: requests.writeEnd)
    defer {
      close(requests.readEnd)
      close(replies.writeEnd)
    }

    var spawn: Spawn
    switch program {
    case .own(let executable, let arguments):
      spawn = Spawn(executable: executable, arguments: arguments, isOwnProgram: true)
    case .shell(let command):
      group = try ProcessGroup()
      spawn = Spawn(executable: "/bin/sh", arguments: ["sh", "-c", command], group: group?.identifier)
      spawn.streams[STDERR_FILENO] = STDERR_FILENO
    }
    spawn.streams[STDIN_FILENO] = requests.readEnd
    spawn.streams[STDOUT_FILENO] = replies.writeEnd
    identifier = try spawn.start()
  }

  deinit {
    if group != nil { letFinish() }
    end()
  }

  /// What the child, and all that it started, have used so far.
  var usage: ProcessUsage {
    if let group { return ProcessUsage(ofGroup: group.identifier) }
    return identifier.map(ProcessUsage.init(of:)) ?? ProcessUsage()
  }

  var hasEnded: Bool { identifier.flatMap(ProcessStatus.init(of:))?.hasEnded ?? true }

  /// Closes the child's input, and gives it a moment, and `extra` time, to end by itself.
  func letFinish(allowing extra: Duration = .zero) {
    channel.closeOutput()
    for _ in 0..<Int((Self.timeToFinish + extra) / .milliseconds(1)) {
      if hasEnded { return }
      usleep(1000)
    }
  }

  /// Kills the child and its group if they still run, and says how the child ended.
  @discardableResult
  func end() -> String {
    group = nil
    guard let identifier = identifier.take() else { return "ended" }
    kill(identifier, SIGKILL)
    return Self.ending(withStatus: Spawn.reap(identifier))
  }

  /// Words for a status of `waitpid`, whose macros Swift does not import.
  private static func ending(withStatus status: Int32) -> String {
    let signal = status & 0x7F
    guard signal != 0 else { return "exit status \(status >> 8)" }
    let ending = "signal \(signal), \(String(cString: strsignal(signal)))"
    // The kernel kills for memory, and an allocation that fails traps or aborts.
    return [SIGKILL, SIGILL, SIGTRAP, SIGABRT].contains(signal) ? ending + "; it may lack memory" : ending
  }
}

/// What a child process runs.
package enum ChildProgram: Sendable {
  /// One of this project's programs. Its C libraries chatter, so its standard error is discarded.
  case own(executable: String, arguments: [String])
  /// A user's command, in a process group of its own and with our standard error.
  case shell(command: String)
}
