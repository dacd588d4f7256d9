import Foundation

/// A running program whose standard input is a socket to this process. It is killed with this object.
final class ChildProcess {
  /// Tesseract's OpenMP threads fight the other workers, and Swift's crash report takes seconds to write.
  private static let environment = ProcessInfo.processInfo.environment
    .merging(["OMP_THREAD_LIMIT": "1", "SWIFT_BACKTRACE": "enable=no"]) { $1 }.map { "\($0)=\($1)" }

  let channel: Channel
  private var identifier: pid_t?

  /// Starts `executable` with `arguments`, of which the first is the name that it goes by.
  init(executable: String, arguments: [String]) throws(ReaderWillNotStart) {
    var ends: [Int32] = [0, 0]
    guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0 else {
      throw ReaderWillNotStart(code: errno)
    }
    channel = Channel(descriptor: ends[0])
    defer { close(ends[1]) }

    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO)
    // The C libraries chatter, each in its own way; what matters comes back over the socket.
    for stream in [STDOUT_FILENO, STDERR_FILENO] {
      posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0)
    }

    // Dispatch threads block most signals, and a child would inherit that.
    var attributes = posix_spawnattr_t()
    var noSignals = sigset_t()
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    sigemptyset(&noSignals)
    posix_spawnattr_setsigmask(&attributes, &noSignals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))

    let words = arguments.map { strdup($0) }
    let variables = Self.environment.map { strdup($0) }
    defer { for text in words + variables { free(text) } }
    var identifier: pid_t = 0
    let code = posix_spawn(&identifier, executable, &actions, &attributes, words + [nil], variables + [nil])
    guard code == 0 else { throw ReaderWillNotStart(code: code) }
    self.identifier = identifier
  }

  deinit { end() }

  /// Kills the process if it still runs, and says how it ended.
  @discardableResult
  func end() -> String {
    guard let identifier = identifier.take() else { return "ended" }
    var status: Int32 = 0
    kill(identifier, SIGKILL)
    while waitpid(identifier, &status, 0) < 0, errno == EINTR {}
    let signal = status & 0x7F
    return signal == 0
      ? "exit status \(status >> 8)" : "signal \(signal), \(String(cString: strsignal(signal)))"
  }
}

/// No reader process could be brought up, so the run cannot go on.
package struct ReaderWillNotStart: Error, CustomStringConvertible {
  package var cause: String

  package var description: String {
    "the engine could not be started: \(cause). Check the free memory, or lower --jobs, "
      + "and run the same command again."
  }
}

extension ReaderWillNotStart {
  init(code: Int32) { self.init(cause: String(cString: strerror(code))) }
}
