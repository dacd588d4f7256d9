import Transcript

/// A `Transcript` as a run folder keeps it.
package struct StoredTranscript: Codable, Hashable, Sendable {
  package struct Line: Codable, Hashable, Sendable {
    package var text: String
    package var confidence: Double
    package var box: TextBox?
    @OrEmpty package var characterConfidences: [Int] = []
    @OrEmpty package var alternatives: [Alternative] = []
  }

  package struct Alternative: Codable, Hashable, Sendable {
    package var text: String
    package var confidence: Double
  }

  package var lines: [Line]
  package var photoSize: PhotoSize?
  package var isTyped: Bool?

  package init(_ transcript: Transcript) {
    photoSize = transcript.photoSize
    isTyped = transcript.isTyped
    lines = transcript.lines.map { line in
      Line(
        text: line.text, confidence: line.confidence, box: line.box,
        characterConfidences: line.characterConfidences,
        alternatives: line.alternatives.map { Alternative(text: $0.text, confidence: $0.confidence) })
    }
  }
}

extension Transcript {
  package init(_ stored: StoredTranscript) {
    let lines = stored.lines.map { line in
      TextLine(
        text: line.text, confidence: line.confidence, box: line.box,
        characterConfidences: line.characterConfidences,
        alternatives: line.alternatives.map { TextLine.Alternative(text: $0.text, confidence: $0.confidence) }
      )
    }
    self.init(lines: lines, photoSize: stored.photoSize)
    isTyped = stored.isTyped
  }
}
