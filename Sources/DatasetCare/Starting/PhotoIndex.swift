import Datasets
import Foundation
import Tables

/// Finds the photos that a cell of a team's own sheet means.
struct PhotoIndex {
  /// One name in a cell.
  struct Mention {
    let name: String
    var photos: [String] = []
    /// Whether `photos` are rivals for the name, and not all meant.
    var isAmbiguous = false
  }

  /// What a name may stand for, in the order in which it is tried.
  enum Meaning {
    case file
    /// `4412` for IMG_4412.
    case number
    case folder
    /// `sku12` for sku12-1.jpg and sku12-2.jpg.
    case series
  }

  /// A cell is split at each of these sets in turn, until its names are found.
  private static let separators = [",;|\n", " &+"]

  private var names: [String: PhotoName] = [:]
  private var byStem: [String: [String]] = [:]
  private var byEnding: [String: [String]] = [:]
  private var byNumber: [Int: [String]] = [:]
  private var bySeries: [String: [String]] = [:]
  private var foldersWithPhotos: Set<String> = []
  /// The photos in and below each folder, by the folder's own name and then its path.
  private var byFolder: [String: [String: [String]]] = [:]

  init(_ folder: PhotoFolder) {
    for path in folder.paths {
      let name = PhotoName(path)
      names[path] = name
      byStem[name.stem, default: []].append(path)
      byEnding[name.ending, default: []].append(path)
      if let number = Int(name.stem.drop { !$0.isNumber }) { byNumber[number, default: []].append(path) }
      if let series = name.series { bySeries[series, default: []].append(path) }
      if let folder = name.folders.last { foldersWithPhotos.insert(folder) }
      for depth in name.folders.indices {
        let folderPath = name.folders[...depth].joined(separator: "/")
        byFolder[name.folders[depth], default: [:]][folderPath, default: []].append(path)
      }
    }
  }

  func mentions(in cell: String, as meanings: [Meaning]) -> [Mention] {
    let entries = names[cell] == nil ? PhotoListCell.entries(of: cell) : [cell]
    return entries.flatMap { mentions(in: $0, as: meanings, separators: Self.separators[...]) }
  }

  private func mentions(in text: String, as meanings: [Meaning], separators: ArraySlice<String>) -> [Mention]
  {
    let whole = mention(of: text, as: meanings)
    guard let separator = separators.first, names[text] == nil else { return [whole] }
    let parts = text.split(whereSeparator: separator.contains).map { String($0).tidied }
      .filter { !$0.isEmpty && $0 != "and" }
    // A path is found by its last part, so a whole list of paths would pass for the last of them.
    let mayListPaths = parts.count > 1 && parts.contains(where: Self.isPath)
    guard whole.photos.isEmpty || mayListPaths else { return [whole] }

    let split = parts.flatMap { mentions(in: $0, as: meanings, separators: separators.dropFirst()) }
    let found = split.filter { !$0.photos.isEmpty }
    let isList = whole.photos.isEmpty ? !found.isEmpty : found.count { Self.isPath($0.name) } > 1
    return isList ? split : [whole]
  }

  private static func isPath(_ name: String) -> Bool { name.withForwardSlashes.contains("/") }

  private func mention(of written: String, as meanings: [Meaning]) -> Mention {
    let attempts = PhotoName(written).withEarlierNames.flatMap { name in meanings.map { (name, $0) } }
    for (name, meaning) in attempts {
      let mention =
        switch meaning {
        case .file: shot(among: files(named: name), named: name, written: written)
        case .number: shot(among: files(numbered: name), named: name, written: written)
        case .folder: folder(named: name, written: written)
        case .series: series(named: name, written: written)
        }
      if !mention.photos.isEmpty { return mention }
    }
    return Mention(name: written)
  }

  /// A photo that is missing from its folder is not sought in another, which may be another garment's.
  private func files(named name: PhotoName) -> [String] {
    guard let folder = name.folders.last else { return byStem[name.stem] ?? [] }
    if let inFolder = byEnding[name.ending] { return inFolder }
    return foldersWithPhotos.contains(folder) ? [] : byStem[name.stem, default: []]
  }

  private func files(numbered name: PhotoName) -> [String] {
    guard let number = Int(name.stem) else { return [] }
    return byNumber[number, default: []]
  }

  /// The best of the candidates, in any case and extension. One shot in several formats is not ambiguous.
  private func shot(among candidates: [String], named name: PhotoName, written: String) -> Mention {
    var matches = candidates
    // The same folders count most, then the same last folders, then the same extension.
    let preferences: [(PhotoName) -> Bool] = [
      { $0.folders == name.folders && !name.folders.isEmpty },
      { $0.folders.count > 1 && name.folders.reversed().starts(with: $0.folders.reversed()) },
      { !name.folders.isEmpty && $0.folders.last == name.folders.last },
      { $0.type == name.type && $0.folders == name.folders },
      { $0.type == name.type },
    ]
    for prefers in preferences where matches.count > 1 {
      let better = matches.filter { names[$0].map(prefers) == true }
      if !better.isEmpty { matches = better }
    }
    let isAmbiguous = matches.contains { names[$0]?.shot != names[matches[0]]?.shot }
    return Mention(name: written, photos: matches, isAmbiguous: isAmbiguous)
  }

  private func folder(named name: PhotoName, written: String) -> Mention {
    guard name.type == nil, let namesakes = byFolder[name.stem] else { return Mention(name: written) }
    if let exact = namesakes[name.shot] { return Mention(name: written, photos: exact) }
    let fitting = namesakes.filter { name.shot.hasSuffix("/" + $0.key) || $0.key.hasSuffix("/" + name.shot) }
    let best = (fitting.isEmpty ? namesakes : fitting).sorted { $0.key < $1.key }.map(\.value)
    guard best.count == 1 else {
      return Mention(name: written, photos: best.map { $0[0] }, isAmbiguous: true)
    }
    return Mention(name: written, photos: best[0])
  }

  private func series(named name: PhotoName, written: String) -> Mention {
    guard name.type == nil, let numbered = bySeries[name.stem] else { return Mention(name: written) }
    let photos = byStem[name.stem, default: []] + numbered
    let isAmbiguous = photos.contains { names[$0]?.folders != names[photos[0]]?.folders }
    return Mention(name: written, photos: photos, isAmbiguous: isAmbiguous)
  }
}
