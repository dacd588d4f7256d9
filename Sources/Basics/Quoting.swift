extension String {
  private static let longestQuotation = 80

  /// The start of a user's text in quotation marks, safe to print in a message.
  package var quoted: String {
    let shown = unicodeScalars.prefix(Self.longestQuotation).map { scalar in
      scalar.properties.generalCategory == .control ? scalar.escaped(asASCII: true) : String(scalar)
    }
    let isCut = !unicodeScalars.dropFirst(Self.longestQuotation).isEmpty
    return "\"\(shown.joined())\(isCut ? "…" : "")\""
  }
}

extension String? {
  /// The remedy that offers this name, if there is one.
  package var asSuggestion: String? { map { "Did you mean \($0.quoted)?" } }
}
