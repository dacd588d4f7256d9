import Foundation
import Imaging
import TagReading

/// The child's side of `IsolatedReader`: answers the requests that arrive on standard input.
package final class ReaderService {
  /// The hidden command that calls `serve()`.
  package static let command = "serve-reader"
  static let processName = "tagbench"

  private var recognizer: (any TextRecognizer)?

  /// Serves until the parent goes away.
  package static func serve() -> Never {
    // Otherwise `top` would list this process as "exe".
    try? Data(processName.utf8).write(to: URL(filePath: "/proc/self/comm"))
    Thread.detachNewThread(exitWithParent)
    let (service, channel) = (ReaderService(), Channel(descriptor: STDIN_FILENO))
    while let (request, photo) = try? channel.receive(ReaderRequest.self) {
      let (reply, bytes) = service.answer(request, about: photo)
      try? channel.send(reply, with: bytes)
    }
    _exit(0)
  }

  /// The socket hangs up however the parent ends, and this thread sees it even while the engine is stuck.
  @Sendable private static func exitWithParent() {
    var hangUp = pollfd(fd: STDIN_FILENO, events: 0, revents: 0)
    while poll(&hangUp, 1, -1) <= 0 {}
    _exit(0)
  }

  private func answer(_ request: ReaderRequest, about photo: Data) -> (ReaderReply, Data) {
    do {
      return (.done, try result(of: request, about: photo))
    } catch let error as EngineUnavailable {
      return (.unavailable(error), Data())
    } catch {
      return (.failed(error as? ReadFailure ?? ReadFailure(String(describing: error))), Data())
    }
  }

  private func result(of request: ReaderRequest, about photo: Data) throws -> Data {
    switch request {
    case .loadEngine(let name, let models):
      recognizer = try Engine(rawValue: name)?.recognizer.init(models: models)
      return Data()
    case .transcript:
      guard let recognizer else { throw ReadFailure("no engine is loaded") }
      return try JSONEncoder().encode(recognizer.read(photo))
    case .thumbnail(let longSide):
      return try Photo.thumbnail(of: photo, longSide: longSide)
    }
  }
}
