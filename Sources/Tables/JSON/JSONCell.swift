/// Any JSON, with its numbers and truth values as a cell would hold them.
package enum JSONCell: Decodable {
  case text(String)
  case list([JSONCell])
  case object([String: JSONCell])

  private static let pathKeys = ["path", "file", "filename", "src", "url", "name"]

  package init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    if container.decodeNil() {
      self = .text("")
    } else if let text = try? container.decode(String.self) {
      self = .text(text)
    } else if let flag = try? container.decode(Bool.self) {
      self = .text(String(flag))
    } else if let whole = try? container.decode(Int.self) {
      self = .text(String(whole))
    } else if let number = try? container.decode(Double.self) {
      self = .text(String(number).withUnmistakablePoint)
    } else if let list = try? container.decode([JSONCell].self) {
      self = .list(list)
    } else {
      self = .object(try container.decode([String: JSONCell].self))
    }
  }

  var members: [String: JSONCell]? {
    if case .object(let members) = self { members } else { nil }
  }

  /// The texts of a list, in which an object stands for the path or name that it holds.
  package var entries: [String] {
    switch self {
    case .text(let text): text.isEmpty ? [] : [text]
    case .list(let list): list.flatMap(\.entries)
    case .object(let members): Self.pathKeys.lazy.compactMap { members[$0] }.first?.entries ?? []
    }
  }
}
