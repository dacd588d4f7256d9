import Transcript

/// What a candidate's place and size say, beside the lines that are certainly a tag's.
struct NameLayout {
  /// Heights, with that of the tag's wording as 1.
  private static let smallHeight = 0.85
  private static let tallHeight = 1.25
  private static let printHeight = 7.0
  /// How far the nearest wording may be on the same label, in heights of the taller of the two.
  private static let labelReach = 9.0
  /// For that reach, a name counts as at most so many times as tall as the wording.
  private static let tallestForReach = 2.0

  /// The least height of another line of the same wordmark, with the candidate's as 1.
  private static let siblingHeight = 0.6

  private let text: TagText
  private let photo: PhotoScale
  /// The lines that hold a field or a tag's wording, in reading order.
  private let wording: [Int]
  private let wordingHeight: Double?

  init(text: TagText, photo: PhotoScale, fieldLines: Set<Int>) {
    self.text = text
    self.photo = photo
    wording = text.lines.indices.filter { fieldLines.contains($0) || text.isTagWording(line: $0) }
    let heights = wording.compactMap { text.lines[$0].box?.height }.sorted()
    wordingHeight = heights.isEmpty ? nil : heights[(heights.count - 1) / 2]
  }

  func cues(for candidate: NameCandidate, isFirstCandidate: Bool) -> [NameCue] {
    let lines = text.lines[candidate.lines]
    let others = wording.filter { !candidate.lines.contains($0) }
    guard let firstWording = others.first else {
      return isFirstCandidate && lines.allSatisfy(photo.isSmall) ? [.labelSized] : []
    }
    let isOnTag = others.contains { isNear(candidate, line: $0) }
    var cues: [NameCue] = [isOnTag ? .onTag : .farFromTag]

    let heightCue = heightCue(for: lines)
    let isTall = heightCue == .tall || heightCue == .towering
    if isFirstCandidate, candidate.lines.lowerBound < firstWording {
      cues.append(.first)
    } else if !isTall {
      cues.append(.amongWording)
    }
    // Care text in a language that the vocabulary lacks runs on into more of it.
    let next = candidate.lines.upperBound + 1
    if !isTall, next < text.lines.count, text.isCareText(line: next) { cues.append(.aboveCareText) }
    if let heightCue { cues.append(heightCue) }
    return cues
  }

  /// What suggests that the words are only a part of the name.
  func fragmentCues(for candidate: NameCandidate, among all: [NameCandidate]) -> [NameCue] {
    let boxes = text.lines[candidate.lines].compactMap(\.box)
    guard let height = boxes.map(\.height).max() else { return [] }
    let hasSibling = all.contains { other in
      let isNext = other.lines.lowerBound == candidate.lines.upperBound + 1
      guard isNext || other.lines.upperBound + 1 == candidate.lines.lowerBound,
        let box = text.lines[isNext ? other.lines.lowerBound : other.lines.upperBound].box
      else { return false }
      return (Self.siblingHeight...1 / Self.siblingHeight).contains(box.height / height)
    }
    return (hasSibling ? [.besideOtherName] : [])
      + (boxes.contains(where: photo.reachesEdge) ? [.atEdge] : [])
  }

  private func heightCue(for lines: ArraySlice<TextLine>) -> NameCue? {
    guard let wordingHeight, let tallest = lines.compactMap({ $0.box?.height }).max() else { return nil }
    let height = tallest / wordingHeight
    if height > Self.printHeight { return .towering }
    if height >= Self.tallHeight { return .tall }
    return height < Self.smallHeight ? .small : nil
  }

  private func isNear(_ candidate: NameCandidate, line: Int) -> Bool {
    guard let other = text.lines[line].box else { return true }
    return text.lines[candidate.lines].contains { own in
      guard let box = own.box else { return true }
      let offset = other.offset(of: box.center)
      let gap = max(abs(offset.down), abs(offset.along) - (box.width + other.width) / 2)
      let height = max(other.height, min(box.height, Self.tallestForReach * other.height))
      return gap <= Self.labelReach * height
    }
  }
}
