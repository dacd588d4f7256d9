/// Allowances that keep the rounding of floating-point numbers from deciding a comparison.
package enum Rounding {
  /// For a figure that took several steps to work out.
  package static let allowance = 1e-9
  /// For one quotient, such as a share beside its target.
  package static let shareAllowance = 1e-12
}
