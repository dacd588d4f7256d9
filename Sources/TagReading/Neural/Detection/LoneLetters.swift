import Foundation
import Imaging
import Transcript

/// Finds letters that stand alone or in twos and threes, as sizes do; the detection model overlooks most.
struct LoneLetters {
  private let view: WindowView
  private let gray: Bitmap
  /// The contrast of the neighbouring text.
  private let contrast: Int
  /// The height of the neighbouring text in the view.
  private let letterHeight: Double

  private static let bestLetterHeight = 16.0
  private static let largestViewSide = 700.0
  /// The heights of a lone letter, as multiples of the neighbouring text's.
  private static let heightRatios = 0.55...4
  private static let wordAspects = 0.35...4

  private static let clearConfidence = 0.8
  /// The cosine of the widest angle between a line and the main direction.
  private static let parallelCosine = 0.8
  private static let fewestClearCharacters = 3

  /// How far around the text a lone letter may stand, in the heights of its letters.
  private static let reachAlong = 5.0
  private static let reachDown = 7.0
  /// Ink differs from its background by at least so many levels, however faint the text.
  private static let faintestInk = 6

  /// Looks around those of `lines` that are clearly text; `nil` without any.
  init?(near lines: [ReadLine], of photo: Bitmap) {
    let textLines = lines.map { $0.textLine(scale: 1) }
    guard let direction = ReadingOrder.dominantDirection(of: textLines) else { return nil }
    let clear = lines.filter { Self.isClear($0, along: direction) }
    guard !clear.isEmpty else { return nil }

    let height = clear.map(\.letters.height).sorted()[clear.count / 3]
    let text = TextBox(around: clear.flatMap(\.letters.corners), angle: direction)
    let window = text.padded(along: Self.reachAlong * height, down: Self.reachDown * height)
      .cropped(to: photo.frame)
    let scale = min(Self.bestLetterHeight / height, Self.largestViewSide / window.area.squareRoot())
    guard min(window.width, window.height) * scale > Self.bestLetterHeight else { return nil }

    view = WindowView(window, of: photo, width: Int(window.width * scale), height: Int(window.height * scale))
    gray = view.picture.gray
    letterHeight = height * scale
    contrast = clear.map(\.contrast).sorted()[clear.count / 2]
  }

  /// The tight boxes of the likely letters, dark on light and light on dark.
  var boxes: [TextBox] {
    let background = gray.blurred(over: max(1, Int(letterHeight)))
    let step = max(Self.faintestInk, contrast / 5)
    let darker = gray.combined(with: background) { level, background in
      Int(background) - Int(level) > step ? .max : 0
    }
    let lighter = gray.combined(with: background) { level, background in
      Int(level) - Int(background) > step ? .max : 0
    }
    return boxes(in: darker) + boxes(in: lighter)
  }

  private static func isClear(_ line: ReadLine, along direction: Double) -> Bool {
    line.confidence > clearConfidence && line.reading.length >= fewestClearCharacters
      && cos(line.box.angle - direction) > parallelCosine
  }

  private func boxes(in inked: Bitmap) -> [TextBox] {
    let leastContrast = contrast * 2 / 5
    let clear = words(in: inked).filter { $0.standsClear(in: gray, inked: inked, contrast: leastContrast) }
    return clear.map { view.box(columns: $0.columns, rows: $0.rows) }
  }

  private func words(in inked: Bitmap) -> [InkMark] {
    let letters = Blobs(in: inked).all.compactMap(InkMark.init(letter:))
      .filter { Self.heightRatios.contains(Double($0.rows.count) / letterHeight) }
    var words: [InkMark] = []
    for letter in letters.sorted(by: { $0.columns.lowerBound < $1.columns.lowerBound }) {
      if let index = words.lastIndex(where: letter.continues) {
        words[index] = words[index].joined(with: letter)
      } else {
        words.append(letter)
      }
    }
    return words.filter { Self.wordAspects.contains($0.aspect) }
  }
}
