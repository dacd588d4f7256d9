extension String {
  /// A number with a decimal point, in which the point cannot be taken to set off thousands: 1.125 is 1.1250.
  package var withUnmistakablePoint: String {
    guard let point = lastIndex(of: ".") else { return self }
    let decimals = self[point...].dropFirst().prefix(while: \.isNumber)
    guard decimals.count == 3 else { return self }
    return "\(self[..<decimals.endIndex])0\(self[decimals.endIndex...])"
  }
}
