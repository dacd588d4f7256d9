/// The GitHub Actions workflows that a team's repository gets.
package enum Workflows {
  package static var gate: String { Embedded.gateYML }
}
