import Foundation
import TagReading
import Transcript

/// A reader whose engine lives in a child process, so that a crash or a hang in a C library costs one photo.
///
/// The child starts when it is first needed, loads the engine only to read text, and serves until it fails.
package final class IsolatedReader: PhotoReader {
  /// A crash may be the fault of an earlier photo or of the system, so a fresh process has a second try.
  private static let triesOnCrash = 2
  private static let triesToLoad = 3
  /// Loading from a cold network disk may take longer than any photo should.
  private static let leastSecondsToLoad = 120.0

  private enum Breakdown: Error {
    case crashed(how: String)
    case timedOut(seconds: Double)

    var cause: String {
      switch self {
      case .crashed(let how): "the reader crashed (\(how))"
      case .timedOut(let seconds): "the reader timed out after \(String(format: "%g", seconds)) s"
      }
    }
  }

  private let settings: ReaderSettings
  private let warn: (String) -> Void
  private var child: ChildProcess?
  private var hasEngine = false

  package init(_ settings: ReaderSettings, warn: @escaping (String) -> Void) {
    self.settings = settings
    self.warn = warn
  }

  package func transcript(of photo: Data) throws -> Result<Transcript, ReadFailure> {
    try ask(.transcript, about: photo, preparing: prepare).flatMap { json in
      Result { try JSONDecoder().decode(Transcript.self, from: json) }
        .mapError { _ in ReadFailure("the reader gave a garbled transcript") }
    }
  }

  package func thumbnail(of photo: Data, longSide: Int) throws -> Result<Data, ReadFailure> {
    try ask(.thumbnail(longSide: longSide), about: photo) {}
  }

  private func ask(
    _ request: ReaderRequest, about photo: Data, tries: Int = triesOnCrash,
    preparing prepare: () throws -> Void
  ) throws -> Result<Data, ReadFailure> {
    try prepare()
    do {
      return try exchange(request, photo, seconds: settings.deadline)
    } catch let breakdown as Breakdown {
      warn("\(breakdown.cause) and is replaced")
      guard case .crashed = breakdown, tries > 1 else { return .failure(ReadFailure(breakdown.cause)) }
      return try ask(request, about: photo, tries: tries - 1, preparing: prepare)
    }
  }

  package func prepare() throws {
    let request = ReaderRequest.loadEngine(name: settings.engine.rawValue, models: settings.models)
    var triesLeft = Self.triesToLoad
    while !hasEngine {
      do {
        let reply = try exchange(request, Data(), seconds: max(settings.deadline, Self.leastSecondsToLoad))
        if case .failure(let failure) = reply { throw ReaderWillNotStart(cause: failure.cause) }
        hasEngine = true
      } catch let breakdown as Breakdown {
        triesLeft -= 1
        if triesLeft == 0 { throw ReaderWillNotStart(cause: breakdown.cause) }
      }
    }
  }

  private func exchange(_ request: ReaderRequest, _ bytes: Data, seconds: Double) throws -> Result<
    Data, ReadFailure
  > {
    let child = try child ?? ChildProcess(executable: settings.executable, arguments: settings.arguments)
    self.child = child
    let reply: (header: ReaderReply, bytes: Data)
    do {
      child.channel.limitWaiting(toSeconds: seconds)
      try child.channel.send(request, with: bytes)
      reply = try child.channel.receive(ReaderReply.self)
    } catch {
      (self.child, hasEngine) = (nil, false)
      let ending = child.end()
      throw error as? Channel.Failure == .timedOut
        ? Breakdown.timedOut(seconds: seconds) : .crashed(how: ending)
    }
    switch reply.header {
    case .done: return .success(reply.bytes)
    case .failed(let failure): return .failure(failure)
    case .unavailable(let error): throw error
    }
  }
}
