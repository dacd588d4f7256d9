extension [String] {
  /// "a", "a and b" or "a, b and c".
  package func listed(with conjunction: String = "and") -> String {
    guard count > 1, let last else { return joined() }
    return "\(dropLast().joined(separator: ", ")) \(conjunction) \(last)"
  }
}
