import Foundation
import TagReading

/// What a worker asks of its reader process. A second message follows with the photo's bytes, if any.
enum ReaderRequest: Codable {
  case loadEngine(name: String, models: URL?)
  case transcript
  case thumbnail(longSide: Int)
}

/// How the reader process answers. A second message follows with the result's bytes, if any.
enum ReaderReply: Codable {
  case done
  case failed(ReadFailure)
  case unavailable(EngineUnavailable)
}

extension Channel {
  /// Sends a request or reply; its bytes go apart, to spare them JSON's Base64.
  func send(_ header: some Encodable, with bytes: Data) throws {
    try send(JSONEncoder().encode(header))
    try send(bytes)
  }

  func receive<Header: Decodable>(_: Header.Type) throws -> (header: Header, bytes: Data) {
    (try JSONDecoder().decode(Header.self, from: receive()), try receive())
  }
}
