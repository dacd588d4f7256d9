import Basics
import Foundation
import Synchronization

/// A user's own model: a shell command that prints its identity, then an observation for each path it is given.
package final class CommandObserver: Observer {
  package let identity: ObserverIdentity
  private let command: UserCommand
  private let printedIdentity: String
  /// The session that was started to learn the identity, which the first worker takes over.
  private let firstSession: Mutex<CommandSession?>
  private let sessions: Mutex<[CommandSession]>

  /// Starts the command, and throws `InputError` if it does not introduce itself.
  package init(_ command: UserCommand, warn: @escaping @Sendable (String) -> Void) throws {
    // Before it runs, so that a file which it writes as it starts is seen in one state only.
    let files = try NamedFiles(in: command.text).digest()
    let session = CommandSession(command, expecting: nil, warn: warn)
    printedIdentity = try session.introduction()
    identity = ObserverIdentity(
      name: "command",
      components: [
        // The command's text may hold paths or secrets, which a run folder must not.
        "identity": printedIdentity, "command": Digest.hex(of: [command.text]), "named files": files,
        "converter": PhotoConverter.identity.digest,
      ],
      // Nothing shows what else a command imports or loads, so a change to that would go unnoticed.
      reuse: command.isTrusted ? .onceFinished : .never)
    self.command = command
    firstSession = Mutex(session)
    sessions = Mutex([session])
  }

  package func makeSession(warn: @escaping @Sendable (String) -> Void) -> any ObserverSession {
    if let session = firstSession.withLock({ $0.take() }) { return session }
    let session = CommandSession(command, expecting: printedIdentity, warn: warn)
    sessions.withLock { $0.append(session) }
    return session
  }

  package func finish() throws {
    let started = sessions.withLock { $0 }
    _ = try started.parallelMap(jobs: started.count) { try $0.finish() }
  }
}

/// A command as the user gave it.
package struct UserCommand: Sendable {
  var text: String
  /// The flag that named it, for messages.
  var flag: String
  /// The processor seconds that one photo may take.
  var deadline: Double
  /// Whether the user vouches that its answers change only with its identity, text and named files.
  var isTrusted: Bool

  package init(_ text: String, flag: String, deadline: Double, isTrusted: Bool = false) {
    self.isTrusted = isTrusted
    self.text = text
    self.flag = flag
    self.deadline = deadline
  }
}
