internal import CLinux
import Foundation

/// How to start one process.
struct Spawn {
  private static let ownEnvironment = [
    // Libraries' OpenMP threads fight the other workers.
    "OMP_THREAD_LIMIT": "1",
    // Swift's crash report takes seconds to write.
    "SWIFT_BACKTRACE": "enable=no",
    // Huge pages spare the models' large buffers most of their page faults.
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",
  ]

  var executable: String
  /// The first is the name that the process goes by.
  var arguments: [String]
  /// Whether the program is this project's own, rather than a user's.
  var isOwnProgram = false
  /// The descriptors that become its standard streams; one that is not named is /dev/null.
  var streams: [Int32: Int32] = [:]
  /// The process group to join, or 0 to lead a new one; `nil` stays in this process's.
  var group: pid_t?

  func start() throws(ChildWillNotStart) -> pid_t {
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    for stream in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] {
      if let descriptor = streams[stream] {
        posix_spawn_file_actions_adddup2(&actions, descriptor, stream)
      } else {
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0)
      }
    }

    var attributes = posix_spawnattr_t()
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    configure(&attributes)

    let added = isOwnProgram ? Self.ownEnvironment : [:]
    let environment = ProcessInfo.processInfo.environment.merging(added) { _, own in own }
    let argumentStrings = arguments.map { strdup($0) }
    let variables = environment.map { name, value in strdup("\(name)=\(value)") }
    defer { for text in argumentStrings + variables { free(text) } }
    var identifier: pid_t = 0
    let code = posix_spawn(
      &identifier, executable, &actions, &attributes, argumentStrings + [nil], variables + [nil])
    guard code == 0 else { throw ChildWillNotStart(code: code) }
    return identifier
  }

  /// A child would otherwise inherit the signals that Dispatch threads block, and those that we ignore.
  private func configure(_ attributes: inout posix_spawnattr_t) {
    var signals = sigset_t()
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(&attributes, &signals)
    sigaddset(&signals, SIGPIPE)
    posix_spawnattr_setsigdefault(&attributes, &signals)
    var flags = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF
    if let group {
      posix_spawnattr_setpgroup(&attributes, group)
      flags |= POSIX_SPAWN_SETPGROUP
    }
    posix_spawnattr_setflags(&attributes, Int16(flags))
  }

  /// A pipe that no child inherits unless it is given an end.
  static func pipe() throws(ChildWillNotStart) -> (readEnd: Int32, writeEnd: Int32) {
    var ends: [Int32] = [0, 0]
    guard pipe2(&ends, O_CLOEXEC) == 0 else { throw ChildWillNotStart(code: errno) }
    return (ends[0], ends[1])
  }

  /// Waits for a process to end, and returns its status as `waitpid` gives it.
  @discardableResult
  static func reap(_ identifier: pid_t) -> Int32 {
    var status: Int32 = 0
    while waitpid(identifier, &status, 0) < 0, errno == EINTR {}
    return status
  }
}

/// No child process could be brought up, so the work cannot go on.
package struct ChildWillNotStart: Error, CustomStringConvertible {
  package var cause: String

  package init(cause: String) { self.cause = cause }

  init(code: Int32) { self.init(cause: String(cString: strerror(code))) }

  package var description: String {
    "the engine could not be started: \(cause). Check the free memory, or lower --jobs, "
      + "and run the same command again."
  }
}
