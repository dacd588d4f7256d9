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
      throw InputError(
        "\(failure.cause) before it printed its identity",
        remedy:
          "Try it in a shell. Its first line must be like {\"identity\": \"my-model 1.0\"}, and flushed.")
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

  private func observe(upright photo: Data) throws -> Result<PhotoObservation, ReadFailure> {
    let file = try NamelessPhoto(photo)
    defer { file.remove() }
    let request = try Self.request(for: file.url)
    let answer = try child.perform { channel in
      try channel.send(line: request)
      return try Self.observationLine(from: Self.nextLine(on: channel))
    }
    switch answer {
    case .failure(let breakdown):
      return .failure(ReadFailure("the \(command.flag) \(breakdown.predicate)"))
    case .success(let line):
      warnOnce(ofUnknown: line.unknownKeys)
      guard let error = line.error else { return .success(line.observation) }
      return .failure(ReadFailure(error.replacing(file.url.path, with: "the photo")))
    }
  }

  private func readIdentity(from channel: Channel) throws {
    struct Introduction: Decodable { var identity: String }
    let line = try Self.nextLine(on: channel)
    guard let printed = try? JSONDecoder().decode(Introduction.self, from: line).identity else {
      throw Breakdown.garbled(Self.excerpt(of: line))
    }
    if let identity, identity != printed {
      throw InputError(
        "the \(command.flag) first gave the identity \(identity.quoted), and now gives \(printed.quoted)",
        remedy: "Print the same identity every time, with no clock or process id in it.")
    }
    identity = printed
  }

  private func warnOnce(ofUnknown keys: [String]) {
    guard let key = keys.first, !hasWarnedOfKeys else { return }
    hasWarnedOfKeys = true
    warn("the \(command.flag) prints \(ObservationLine.remark(onUnknownKey: key))")
  }

  private static func request(for photo: URL) throws -> Data {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .withoutEscapingSlashes
    return try encoder.encode(["path": photo.path])
  }

  private static func nextLine(on channel: Channel) throws -> Data {
    while true {
      let line = try channel.receiveLine()
      if line.contains(where: { $0 > UInt8(ascii: " ") }) { return line }
    }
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
    return line
  }

  private static func excerpt(of line: Data) -> String {
    "it printed \(String(decoding: line.prefix(longestExcerpt), as: UTF8.self).quoted)"
  }
}
