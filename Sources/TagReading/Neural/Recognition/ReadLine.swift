import Imaging
import Transcript

/// A box of the photo and what the recognition model made of it.
struct ReadLine {
  private static let sureConfidence = 0.93
  /// The most room that a character of a word takes, in heights of the letters.
  private static let widestPitch = 1.3
  private static let overlappingShare = 0.5

  /// What was cut out, margins included.
  let box: TextBox
  /// The letters alone.
  let letters: TextBox
  /// The difference in brightness between ink and background.
  let contrast: Int
  let reading: LineReading
  /// The less sure of two readings of the line.
  private var otherReading: LineReading?

  init(_ box: TextBox, of photo: Bitmap, preprocessing: Preprocessing, model: RecognitionModel) throws {
    let view = WindowView(
      box, of: photo, width: preprocessing.width(for: box),
      height: preprocessing.height(for: box, model: model))
    let ink = StripInk(view.picture)
    let lettered = view.box(columns: 0..<view.picture.width, rows: ink.rows)
    self.box = box
    // The margins at the ends are taken to be as wide as those above and below.
    let margins = min(box.height - lettered.height, box.width / 2)
    letters = lettered.padded(along: -margins / 2, down: 0)
    contrast = ink.contrast
    reading = try model.read(preprocessing.applied(to: view.picture, ink: ink))
  }

  var confidence: Double { reading.confidence }

  var isSure: Bool { confidence > Self.sureConfidence }

  /// Whether the characters stand further apart than those of a word.
  var isSparse: Bool {
    reading.length > 1 && letters.width > Self.widestPitch * letters.height * Double(reading.length)
  }

  /// The amount of text, weighted by confidence, by which readings compete: four certain letters have 4.
  var weightedEvidence: Double { max(0, reading.evidence) * confidence * confidence }

  /// The stretch at which the characters would fill the share `density` of the model's steps.
  func stretch(forDensity density: Double) -> Double {
    Double(reading.length * RecognitionModel.columnsPerStep) / density / Preprocessing.naturalWidth(of: box)
  }

  func overlaps(_ other: ReadLine) -> Bool {
    let share = max(letters.share(within: [other.letters]), other.letters.share(within: [letters]))
    return share > Self.overlappingShare
  }

  func orSurer(_ other: ReadLine) -> ReadLine { other.confidence > confidence ? other : self }

  /// The surer of two readings of the same letters, which remembers the other.
  func combined(with second: ReadLine) -> ReadLine {
    var surer = orSurer(second)
    surer.otherReading = second.confidence > confidence ? reading : second.reading
    return surer
  }

  /// The line for a transcript of a photo `scale` times as large as the one that was read.
  func textLine(scale: Double) -> TextLine {
    TextLine(
      text: reading.text, confidence: reading.confidence(beside: otherReading),
      box: letters.scaled(by: scale),
      characterConfidences: reading.characterConfidences,
      alternatives: reading.alternatives(beside: otherReading))
  }
}

extension [ReadLine] {
  var weightedEvidence: Double { reduce(0) { $0 + $1.weightedEvidence } }
}
