import Foundation
import Observing

/// An HTTP request, with the few headers that matter here.
struct Request: Sendable {
  var method = "GET"
  var path: String
  var host: String?
  var origin: String?
  /// The length that the body claims to have.
  var declaredLength = 0
  var body = Data()
}

struct Response: Sendable {
  enum Status: UInt32, Sendable {
    case ok = 200
    case badRequest = 400
    case forbidden = 403
    case notFound = 404
    case conflict = 409
    case tooLarge = 413
    case serverError = 500
  }

  var status = Status.ok
  var type: String
  var body: Data
  /// Whether the browser may keep it for a while, as it must a photo that is fetched ahead.
  var isCacheable = false

  static func text(_ text: String, type: String) -> Response {
    Response(type: "\(type); charset=utf-8", body: Data(text.utf8))
  }

  static func photo(_ upright: Data) -> Response {
    Response(
      type: PhotoConverter.isJPEG(upright) ? "image/jpeg" : "image/png", body: upright, isCacheable: true)
  }

  static func json(_ value: some Encodable) throws -> Response {
    Response(type: "application/json", body: try JSONEncoder().encode(value))
  }
}

/// Why a request is not carried out, in words that the page shows.
struct Refusal: Error {
  var status: Response.Status
  var reason: String

  init(_ status: Response.Status, _ reason: String) {
    self.status = status
    self.reason = reason
  }

  var response: Response {
    var response = Response.text(reason, type: "text/plain")
    response.status = status
    return response
  }
}
