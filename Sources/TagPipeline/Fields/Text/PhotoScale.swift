import Transcript

/// How large a line is on its photo, which tells a label's lettering from a print across the chest.
struct PhotoScale {
  /// The height of large letters, as a share of the photo's shorter side.
  private static let largeHeight = 0.1

  let size: PhotoSize?

  /// `false` without a box or the photo's size.
  func isLarge(_ line: TextLine) -> Bool { height(of: line).map { $0 >= Self.largeHeight } ?? false }

  /// `false` without a box or the photo's size.
  func isSmall(_ line: TextLine) -> Bool { height(of: line).map { $0 < Self.largeHeight } ?? false }

  /// The height of a line's letters, where large ones are 1; 0 without a box or the photo's size.
  func largeness(_ line: TextLine) -> Double {
    height(of: line).map { $0 / Self.largeHeight }?.usable(in: 0...1) ?? 0
  }

  /// Whether a letter before or after the line would lie outside the photo.
  func reachesEdge(_ box: TextBox) -> Bool {
    guard let size else { return false }
    let reach = (box.width + box.height) / 2
    let width = Double(size.width)
    let height = Double(size.height)
    let ends = [box.point(along: -reach, down: 0), box.point(along: reach, down: 0)]
    return ends.contains { min($0.x, $0.y) < 0 || $0.x > width || $0.y > height }
  }

  private func height(of line: TextLine) -> Double? {
    guard let size, let box = line.box else { return nil }
    return box.height / Double(min(size.width, size.height))
  }
}
