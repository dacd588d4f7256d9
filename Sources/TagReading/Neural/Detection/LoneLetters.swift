import Foundation
import Imaging
import Transcript

/// Finds letters that stand alone or in twos and threes, as sizes do; the detection model overlooks most.
struct LoneLetters {
  private let view: WindowView
  private let gray: Bitmap
  private let contrast: Int
  /// The height of the neighbouring text in the view.
  private let letterHeight: Double

  /// A rectangle of the view around some ink.
  private struct Mark {
    var columns: Range<Int>
    var rows: Range<Int>
    var ink: Int
    var parts = 1

    func continues(_ other: Mark) -> Bool {
      let shared = rows.clamped(to: other.rows).count
      let gap = columns.lowerBound - other.columns.upperBound
      return 10 * shared > 6 * max(rows.count, other.rows.count) && gap >= -rows.count / 4
        && Double(gap) < 0.7 * Double(rows.count)
    }

    func joined(with other: Mark) -> Mark {
      func union(_ first: Range<Int>, _ second: Range<Int>) -> Range<Int> {
        min(first.lowerBound, second.lowerBound)..<max(first.upperBound, second.upperBound)
      }
      return Mark(
        columns: union(columns, other.columns), rows: union(rows, other.rows), ink: ink + other.ink,
        parts: parts + other.parts)
    }
  }

  /// Looks around lines that were read in `direction`; `nil` without any.
  init?(near lines: [ReadLine], direction: Double, of photo: Bitmap) {
    guard !lines.isEmpty else { return nil }
    let height = lines.map(\.letters.height).sorted()[lines.count / 3]
    let text = TextBox(around: lines.flatMap(\.letters.corners), angle: direction)
    let window = text.padded(along: 5.0 * height, down: 7.0 * height).cropped(to: photo.frame)
    let scale = min(16.0 / height, 700 / window.area.squareRoot())
    guard window.width * scale > 16, window.height * scale > 16 else { return nil }
    view = WindowView(window, of: photo, width: Int(window.width * scale), height: Int(window.height * scale))
    gray = view.picture.gray
    letterHeight = height * scale
    contrast = lines.map(\.contrast).sorted()[lines.count / 2]
  }

  /// The tight boxes of the likely letters, dark on light and light on dark.
  var boxes: [TextBox] {
    let reach = Int(letterHeight)
    let ground = gray.resized(
      width: max(1, gray.width / max(1, reach)), height: max(1, gray.height / max(1, reach))
    )
    .resized(width: gray.width, height: gray.height)
    let step = max(6, Int(Double(contrast) * 0.2))
    return [-1, 1].flatMap { sign in
      let mask = gray.pixels.indices.map { (Int(gray.pixels[$0]) - Int(ground.pixels[$0])) * sign > step }
      return words(in: mask).filter { standsClear($0, in: mask) }.map {
        view.box(columns: $0.columns, rows: $0.rows)
      }
    }
  }

  private func words(in mask: [Bool]) -> [Mark] {
    var words: [Mark] = []
    let letters = PixelIsland.all(in: mask, width: gray.width).compactMap(letter)
    for letter in letters.sorted(by: { $0.columns.lowerBound < $1.columns.lowerBound }) {
      if let index = words.lastIndex(where: letter.continues) {
        words[index] = words[index].joined(with: letter)
      } else {
        words.append(letter)
      }
    }
    return words.filter {
      $0.columns.count < 4 * $0.rows.count && Double($0.columns.count) > 0.35 * Double($0.rows.count)
    }
  }

  private func letter(_ island: PixelIsland) -> Mark? {
    guard island.pixels.count > 12 else { return nil }
    let (xs, ys) = (island.pixels.map(\.x), island.pixels.map(\.y))
    guard let left = xs.min(), let right = xs.max(), let top = ys.min(), let bottom = ys.max() else {
      return nil
    }
    let mark = Mark(columns: left..<right + 1, rows: top..<bottom + 1, ink: island.pixels.count)
    let size = Double(mark.rows.count) / letterHeight
    let fill = Double(mark.ink) / Double(mark.columns.count * mark.rows.count)
    return size > 0.55 && size < 4.0 && fill > 0.25 && mark.columns.count < 3 * mark.rows.count ? mark : nil
  }

  /// Whether a mark has the text's contrast and plain ground all around it, which fabric and stitches lack.
  private func standsClear(_ mark: Mark, in mask: [Bool]) -> Bool {
    let margin = max(2, Int(Double(mark.rows.count) * 0.2))
    guard mark.columns.lowerBound >= margin, mark.columns.upperBound + margin <= gray.width,
      mark.rows.lowerBound >= margin, mark.rows.upperBound + margin <= gray.height
    else { return false }
    var (ink, ring) = ([Int](), [Int]())
    for y in mark.rows.lowerBound - margin..<mark.rows.upperBound + margin {
      for x in mark.columns.lowerBound - margin..<mark.columns.upperBound + margin {
        let index = y * gray.width + x
        if !mark.rows.contains(y) || !mark.columns.contains(x) {
          ring.append(Int(gray.pixels[index]))
        } else if mask[index] {
          ink.append(Int(gray.pixels[index]))
        }
      }
    }
    let ground = ring.sorted()[ring.count / 2]
    let difference = abs(ink.reduce(0, +) / ink.count - ground)
    let clutter = ring.count { 2 * abs($0 - ground) > difference }
    return Double(difference) > 0.4 * Double(contrast) && Double(clutter) < 0.2 * Double(ring.count)
  }
}
