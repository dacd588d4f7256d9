extension [String] {
  /// "a", "a and b" or "a, b and c".
  package func listed(with conjunction: String = "and") -> String {
    count < 2 ? joined() : "\(dropLast().joined(separator: ", ")) \(conjunction) \(self[count - 1])"
  }
}
