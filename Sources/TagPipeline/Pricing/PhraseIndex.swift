/// Finds the listings whose titles hold some words side by side, among those with the rarest word.
struct PhraseIndex: Sendable {
  private static let longestName = 40
  private static let mostWordsInName = 4

  private let listings: [Listing]
  private let titles: TitleStore
  /// For each word, the indices in `listings` of the titles that hold it, in rising order.
  private var indicesByWord: [String: [Int32]] = [:]

  init(_ listings: [Listing], titles: TitleStore) {
    self.listings = listings
    self.titles = titles
    for (listing, index) in zip(listings, Int32(0)...) {
      let title = titles[listing]
      title.forEachWord { word in
        indicesByWord[String(decoding: title[word], as: UTF8.self), default: []].appendUnlessLast(index)
      }
    }
  }

  /// In the order in which the listings were given.
  func listings(holding phrase: Words) -> [Listing] {
    indices(holding: phrase.joined.split(separator: " ").map(String.init)).map { listings[$0] }
  }

  /// The listings in whose titles a few words, run together, spell the name: `bluejuniper`.
  func listings(spelling name: String) -> [Listing] {
    guard name.count <= Self.longestName else { return [] }
    let indices = phrases(spelling: name[...], mostWords: Self.mostWordsInName).flatMap(indices(holding:))
    return indices.sortedWithoutRepeats().map { listings[$0] }
  }

  /// Every way to cut the name into a few known words.
  private func phrases(spelling name: Substring, mostWords: Int) -> [[String]] {
    guard !name.isEmpty else { return [[]] }
    guard mostWords > 0 else { return [] }
    return name.indices.flatMap { last -> [[String]] in
      let first = String(name[...last])
      guard indicesByWord[first] != nil else { return [] }
      return phrases(spelling: name[last...].dropFirst(), mostWords: mostWords - 1).map { [first] + $0 }
    }
  }

  private func indices(holding words: [String]) -> [Int] {
    let lists = words.map { indicesByWord[$0] ?? [] }
    guard let rarest = lists.min(by: { $0.count < $1.count })?.map(Int.init) else { return [] }
    guard words.count > 1 else { return rarest }
    let phrase = Words(folded: words)
    return rarest.filter { phrase.stand(in: titles[listings[$0]]) }
  }
}

extension [Int32] {
  fileprivate mutating func appendUnlessLast(_ value: Int32) {
    if last != value { append(value) }
  }
}
