import Transcript

// Observations are written for every sample, but read only for the few that a report shows.

extension PhotoSize: CodableLineValue {}
extension StoredPhoto: CodableLineValue {}
extension StoredTranscript.Alternative: CodableLineValue {}
extension TextBox: CodableLineValue {}

extension StoredTranscript: CodableLineValue {
  func write(to line: inout LineWriter) throws {
    line.append("{")
    try line.write("isTyped", isTyped)
    try line.write("lines", lines)
    try line.write("photoSize", photoSize)
    line.append("}")
  }
}

extension StoredTranscript.Line: CodableLineValue {
  func write(to line: inout LineWriter) throws {
    line.append("{")
    try line.write("alternatives", alternatives)
    try line.write("box", box)
    try line.write("characterConfidences", characterConfidences)
    try line.write("confidence", confidence)
    try line.write("text", text)
    line.append("}")
  }
}
