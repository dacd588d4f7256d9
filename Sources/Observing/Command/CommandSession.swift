import Basics
import Foundation
import Tables
import Transcript
import Workers

/// One running copy of a user's command.
///
/// It is `Sendable` only to be handed once from its observer to a worker; it serves one thread at a time.
final class CommandSession: ObserverSession, @unchecked Sendable {
  /// A deadline that suits a quick model must not cut short the decoding of a large photo.
  private static let leastSecondsToConvert = 60.0
  private static let longestExcerpt = 200

  private let command: UserCommand
  private let warn: (String) -> Void
  private let converter: PhotoConverter
  private var identity: String?
  private var hasWarnedOfKeys = false
  private var hasWarnedOfChatter = false
  /// Whether the running process has been asked about a photo.
  private var wasAsked = false
  private var longestAnswer = Duration.zero
  private lazy var child = SupervisedChild(
    "the \(command.flag)", program: .shell(command: command.text), deadline: command.deadline, warn: warn
  ) { [unowned self] in try readIdentity(from: $0) }

  init(_ command: UserCommand, expecting identity: String?, warn: @escaping (String) -> Void) {
    self.command = command
    self.identity = identity
    self.warn = warn
    converter = PhotoConverter(deadline: max(command.deadline, Self.leastSecondsToConvert), warn: warn)
  }

  /// Starts the command, and returns the identity that it prints.
  func introduction() throws -> String {
    do {
      try prepare()
    } catch let failure as ChildWillNotStart {
      throw InputError(ObservationFault.noIdentity(cause: failure.cause))
    }
    return identity ?? ""
  }

  func prepare() throws { try child.prepare() }

  func observe(_ photo: Data) throws -> Result<PhotoObservation, ReadFailure> {
    switch try converter.upright(photo) {
    case .success(let upright): try observe(upright: upright)
    case .failure(let failure): .failure(failure)
    }
  }

  /// Ends the command, and throws `StrayAnswer` if it still had an answer to give.
  func finish() throws {
    // One that has fallen behind needs about as long as for any other photo.
    try requireNoAnswer(among: child.finish(allowing: longestAnswer * 2))
  }

  private func observe(upright photo: Data) throws -> Result<PhotoObservation, ReadFailure> {
    let file = try NamelessPhoto(photo)
    defer { file.remove() }
    let request = try Self.request(for: file.url)
    let start = ContinuousClock.now
    let answer = try child.perform { channel in
      try send(request, on: channel)
      let bytes = try channel.receiveLine()
      let line = try Self.observationLine(from: bytes)
      try checkKeys(of: line, in: bytes)
      return line
    }
    longestAnswer = max(longestAnswer, start.duration(to: .now))
    switch answer {
    case .failure(let breakdown):
      return .failure(ReadFailure("the \(command.flag) \(breakdown.predicate)"))
    case .success(let line):
      guard let error = line.error else { return .success(line.observation) }
      return .failure(ReadFailure(error.replacing(file.url.path, with: "the photo")))
    }
  }

  /// Sends a request, unless the photo before it got more than one answer.
  ///
  /// Answers carry no name, so a late second one would pass for this photo's. The request's first byte therefore
  /// goes alone. Once the command has read that, it has printed all that it will about the photo before.
  private func send(_ request: Data, on channel: Channel) throws {
    guard wasAsked else {
      wasAsked = true
      return try channel.send(line: request)
    }
    let reading = Result {
      try channel.send(request.prefix(1))
      try channel.waitUntilRead()
    }
    try requireNoAnswer(among: channel.takeUnaskedLines())
    try reading.get()
    try channel.send(line: request.dropFirst())
  }

  private func requireNoAnswer(among unasked: [Data]) throws(StrayAnswer) {
    if let answer = unasked.first(where: { (try? Self.observationLine(from: $0)) != nil }) {
      throw StrayAnswer(flag: command.flag, excerpt: Self.excerpt(of: answer))
    }
    guard let line = unasked.first, !hasWarnedOfChatter else { return }
    hasWarnedOfChatter = true
    warn("a line of the \(command.flag) is no answer, and is left out (\(Self.excerpt(of: line)))")
  }

  private func readIdentity(from channel: Channel) throws {
    wasAsked = false
    struct Introduction: Decodable { var identity: String }
    let line = try channel.receiveLine()
    guard let printed = try? JSONDecoder().decode(Introduction.self, from: line).identity else {
      throw Breakdown.garbled(Self.excerpt(of: line))
    }
    if let identity, identity != printed {
      throw InputError(ObservationFault.changedIdentity(flag: command.flag, from: identity, to: printed))
    }
    identity = printed
  }

  private func checkKeys(of line: ObservationLine, in bytes: Data) throws(InputError) {
    guard let key = line.unknownKeys.first else { return }
    if let fault = UnknownKeys.standIn(in: bytes, unused: [.id, .device, .latencyMs, .synthetic]) {
      throw InputError(ObservationFault.malformedAnswer(fault, flag: command.flag))
    }
    guard !hasWarnedOfKeys else { return }
    hasWarnedOfKeys = true
    warn("the \(command.flag) prints the key \(key.quoted), which is not read.")
  }

  private static func request(for photo: URL) throws -> Data {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .withoutEscapingSlashes
    return try encoder.encode(["path": photo.path])
  }

  private static func observationLine(from bytes: Data) throws(Breakdown) -> ObservationLine {
    let line: ObservationLine
    do {
      line = try JSONDecoder().decode(ObservationLine.self, from: bytes)
    } catch let malformed as MalformedObservation {
      throw .garbled(malformed.problem)
    } catch {
      throw .garbled(excerpt(of: bytes))
    }
    // Every part is optional, so a logger's JSON would pass for an empty answer, and shift all later ones.
    if line.saysNothing, !line.unknownKeys.isEmpty { throw .garbled(excerpt(of: bytes)) }
    if line.hasConfidence, bytes.holdsNullConfidence { throw .garbled("a confidence is null") }
    return line
  }

  private static func excerpt(of line: Data) -> String {
    "it printed \(String(decoding: line.prefix(longestExcerpt), as: UTF8.self).quoted)"
  }
}
