import Basics
import Foundation
import Reporting
import Tables

/// What each path of the labelling server does.
struct Routes: Sendable {
  private struct Change: Decodable {
    var version: LabellingSession.Version
    var position: Int?
    var answers: [LabelAnswer]?
  }

  private struct Saved: Encodable {
    var version: LabellingSession.Version
    var card: Card
  }

  private static let scripts = [
    "report.js": SharedAssets.photoModule, "page.js": Embedded.pageJS, "server.js": Embedded.serverJS,
    "desk.js": Embedded.deskJS, "keys.js": Embedded.keysJS, "fields.js": Embedded.fieldsJS,
    "editor.js": Embedded.editorJS, "photos.js": Embedded.photosJS, "outlook.js": Embedded.outlookJS,
  ]

  let session: LabellingSession

  func respond(to request: Request, path: [String]) -> Response {
    do {
      switch request.method {
      case "GET": return try get(path)
      case "POST": return try post(path, body: request.body)
      default: throw Refusal(.badRequest, "Only GET and POST are served.")
      }
    } catch let refusal as Refusal {
      return refusal.response
    } catch is ChangedMeanwhile {
      return LabellingDesk.outdated.response
    } catch let error as InputError {
      return Refusal(.badRequest, error.description).response
    } catch {
      return Refusal(.serverError, "\(error)").response
    }
  }

  /// Besides the page's files, there are `overview`, `outlook`, `card/READING/POSITION` and
  /// `photo/READING/POSITION/INDEX`.
  private func get(_ path: [String]) throws -> Response {
    let name = path.first ?? "index.html"
    let numbers = path.dropFirst().compactMap { Int($0) }
    let missing = Refusal(.notFound, "There is no such page.")
    guard numbers.count == path.dropFirst().count else { throw missing }
    switch (name, numbers.count) {
    case ("index.html", 0): return .text(Embedded.pageHTML, type: "text/html")
    case ("page.css", 0): return .text(SharedAssets.styles + Embedded.pageCSS, type: "text/css")
    case ("overview", 0): return try .json(session.overview())
    case ("outlook", 0): return try .json(session.outlook())
    case ("card", 2): return try .json(session.card(at: numbers[1], reading: numbers[0]))
    case ("photo", 3): return try .photo(session.photo(numbers[2], at: numbers[1], reading: numbers[0]))
    default:
      guard numbers.isEmpty, let script = Self.scripts[name] else { throw missing }
      return .text(script, type: "text/javascript")
    }
  }

  private func post(_ path: [String], body: Data) throws -> Response {
    guard let change = try? JSONDecoder().decode(Change.self, from: body) else {
      throw Refusal(.badRequest, "The request is not a change to the labels.")
    }
    let saved = try session.change(from: change.version) { desk in
      if path == ["undo"] { return try desk.undo() }
      guard let position = change.position else { throw Refusal(.notFound, "There is no such sample.") }
      _ = try desk.sample(at: position, reading: change.version.reading)
      switch path {
      case ["answer"]: try desk.answer(change.answers ?? [], at: position)
      case ["join"]: try desk.joinToRowAbove(position)
      default: throw Refusal(.notFound, "There is no such change.")
      }
      return position
    }
    let card = try session.card(at: saved.position, reading: saved.version.reading)
    return try .json(Saved(version: saved.version, card: card))
  }
}
