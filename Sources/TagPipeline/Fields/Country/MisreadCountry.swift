extension TagText {
  /// The merit that a misread country needs unless it is a word of its own.
  private static let leastCountryMerit = 3.5
  /// A word of its own needs fewer edits than this instead.
  private static let tooManyEdits = 2.0
  /// Readings whose merits differ by less than this fit about equally.
  private static let clearLead = 1.0

  /// The one country that the loose matches in some bytes, the best first, agree on.
  func likeliestCountry(among matches: [Country.Match], in bytes: ArraySlice<UInt8>) -> Country.Match? {
    let found = matches.filter { $0.merit >= Self.leastCountryMerit || isMisreadWord($0, in: bytes) }
    guard let best = found.first else { return nil }
    let close = found.filter { $0.merit > best.merit - Self.clearLead }
    // Between such readings, a country that exports clothes is the likelier.
    let exporters = close.filter(\.value.impliesOrigin)
    return (exporters.isEmpty ? close : exporters).firstIfAllAgree
  }

  private func isMisreadWord(_ match: Country.Match, in bytes: ArraySlice<UInt8>) -> Bool {
    let wordEnd = tokens[token(at: match.range.upperBound - 1)].bytes.upperBound
    let isWhole = wordEnd - match.range.upperBound <= 1 && match.range.count >= match.length - 1
    // Of the abbreviations, only USA is common enough to guess at.
    let couldBeUSA = match.value.name == "USA" && bytes.starts(with: "u".utf8)
    return isWhole && match.edits < Self.tooManyEdits && (!match.isAbbreviation || couldBeUSA)
  }
}

extension [Country.Match] {
  /// The first match, if all are of one country.
  var firstIfAllAgree: Element? { allSatisfy { $0.value == first?.value } ? first : nil }
}
