/// The name in a web address on a tag, such as `larkspur` in `www.larkspur.com`.
struct WebAddress {
  private static let endings = Lexicon(
    listing:
      "com|net|org|co|shop|store|eu|de|fr|it|es|nl|se|dk|no|fi|pl|pt|ch|at|be|ca|us|uk|au|nz|jp|kr|cn|br|mx|ru"
  )
  private static let lengths = 3...30

  let tokens: Range<Int>

  static func all(in text: TagText) -> [WebAddress] {
    text.tokens.indices.compactMap { address(endingAt: $0, in: text) }
  }

  private static func address(endingAt ending: Int, in text: TagText) -> WebAddress? {
    guard text.tokens[ending].before == .point, text.has(endings, at: ending) else { return nil }
    var start = ending - 1
    while text.tokens[start].before.isSubset(of: .dash), ending - start < lengths.upperBound { start -= 1 }

    // `SMITH.CO` and `LAVAR.NO` lack a space, so a country's ending needs its `www`.
    let endsInCountry = text[ending].count <= 2 && text.word(ending + 1) != "uk"
    guard !endsInCountry || text.word(start - 1) == "www" else { return nil }

    let tokens = start..<ending
    let name = text[tokens]
    guard lengths.contains(name.count), name.contains(where: \.isLetter) else { return nil }
    let namesSupplier = tokens.contains { Vocabulary.words[text[$0]] == .trade }
    return namesSupplier || Vocabulary.isTagWord(name) ? nil : WebAddress(tokens: tokens)
  }
}
