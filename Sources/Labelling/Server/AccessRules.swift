/// Keeps out other users of the machine, and other sites that are open in the same browser.
struct AccessRules: Sendable {
  static let longestBody = 16_384
  private static let tokenDigits = 32

  /// The first part of every path: random hexadecimal digits.
  let token = (0..<tokenDigits).map { _ in String(Int.random(in: 0..<16), radix: 16) }.joined()

  func address(port: UInt16) -> String { "http://127.0.0.1:\(port)/\(token)/" }

  /// The parts of the path after the token, if the request may be served.
  func admit(_ request: Request, port: UInt16) throws(Refusal) -> [String] {
    // Another site can point a name of its own at 127.0.0.1, but cannot change these two headers.
    let host = "127.0.0.1:\(port)"
    guard request.host == host else { throw Refusal(.forbidden, "This server answers only as \(host).") }
    guard request.origin == nil || request.origin == "http://\(host)" else {
      throw Refusal(.forbidden, "Requests from other sites are refused.")
    }
    let parts = request.path.split(separator: "/").map(String.init)
    guard let first = parts.first, isToken(first) else {
      throw Refusal(.forbidden, "Open the whole address that `tagbench label` printed.")
    }
    guard request.declaredLength <= Self.longestBody, request.body.count <= Self.longestBody else {
      throw Refusal(.tooLarge, "A request may hold at most \(Self.longestBody) bytes.")
    }
    return Array(parts.dropFirst())
  }

  /// Compares in constant time, so that the time of an answer tells nothing of the token.
  private func isToken(_ text: String) -> Bool {
    guard text.utf8.count == token.utf8.count else { return false }
    var differingBits: UInt8 = 0
    for (given, expected) in zip(text.utf8, token.utf8) { differingBits |= given ^ expected }
    return differingBits == 0
  }
}
