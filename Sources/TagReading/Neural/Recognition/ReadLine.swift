import Imaging
import Transcript

/// One attempt at reading a box of the photo.
struct ReadLine {
  /// What was cut out, margins included.
  let box: TextBox
  /// The letters alone.
  let letters: TextBox
  let contrast: Int
  let reading: LineReading

  init(_ box: TextBox, of photo: Bitmap, style: Treatment, model: RecognitionModel) throws {
    let view = WindowView(box, of: photo, width: style.width(for: box), height: RecognitionModel.stripHeight)
    let ink = StripInk(view.picture)
    let band = view.box(columns: 0..<view.picture.width, rows: ink.rows)
    self.box = box
    letters = band.padded(along: -min(box.height - band.height, box.width / 2) / 2, down: 0)
    contrast = ink.contrast
    reading = try model.read(style.applied(to: view.picture, ink: ink))
  }

  var confidence: Double { reading.confidence }

  var isSure: Bool { confidence > 0.93 }

  /// How much the line is worth against another reading of the same place.
  var merit: Double { reading.evidence * confidence * confidence }
}
