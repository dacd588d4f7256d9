/// Takes fields that were parsed elsewhere, looks up the brand and the number, and respells the rest.
struct FieldReader {
  /// What a model writes for a field that it did not find.
  private static let blanks: Set = [
    "", "none", "null", "na", "unknown", "notvisible", "unbranded", "nobrand",
  ]

  let interpreter: TagInterpreter

  private var catalog: Catalog { interpreter.catalog }
  private var settings: BrandSettings { interpreter.settings }

  /// The fields as the lines of a tag, and what they say.
  func read(_ fields: TagFields) -> (transcript: Transcript, tag: TagInterpretation) {
    let brandLine = Self.stated(fields.brand).map {
      TextLine(text: $0, confidence: fields.brandConfidence ?? 1)
    }
    let number = Self.stated(fields.rn).flatMap { RegisteredNumber($0) }
    var lines = [brandLine, number.map { TextLine(text: $0.description) }].compactMap(\.self)
    var tag = identify(lines, brandLine: brandLine)

    for field in TagField.details {
      guard let given = Self.stated(fields[field]) else { continue }
      let printed = field.heading + given
      tag[field] = interpreter.interpret(Transcript(text: printed))[field] ?? given
      tag.sourceLines[field] = [lines.count]
      lines.append(TextLine(text: printed))
    }
    if let style = Self.stated(fields.style) {
      tag.style = style
      lines.append(TextLine(text: style))
    }
    return (Transcript(lines: lines), tag)
  }

  /// The brand and the number alone. The reader has said that its text is a brand, so it needs no support.
  private func identify(_ lines: [TextLine], brandLine: TextLine?) -> TagInterpretation {
    var typed = Transcript(lines: lines)
    typed.isTyped = true
    var tag = interpreter.interpret(typed)
    for field in TagField.details {
      tag[field] = nil
      tag.sourceLines[field] = nil
    }
    guard tag.isBrandListed != true, let brandLine, brandLine.confidence >= settings.minimumText else {
      return tag
    }

    let listed = catalog.brand(named: brandLine.text)
    guard listed != nil || settings.claimUnlisted else { return tag }
    tag.brand = listed ?? Brand(name: brandLine.text)
    tag.isBrandListed = listed != nil
    tag.textSignal = brandLine.confidence * (listed == nil ? settings.unlistedText : 1)
    tag.sourceLines[.brand] = [0]
    tag.notes = ["The reader names the brand \(brandLine.text.quotedInNote)."]
    return tag
  }

  private static func stated(_ text: String?) -> String? {
    guard let text, !blanks.contains(text.folded) else { return nil }
    return text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }
}
