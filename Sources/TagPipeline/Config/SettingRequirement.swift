/// A condition that a setting must meet, thrown as the error when it does not.
package struct SettingRequirement: Error, CustomStringConvertible {
  /// The setting's path, such as `bands.high`.
  package var key: String
  /// What the setting must be, as words that follow "must be".
  package var expectation: String
  package var holds: Bool

  package init(_ key: String, mustBe expectation: String, _ holds: Bool) {
    self.key = key
    self.expectation = expectation
    self.holds = holds
  }

  package static func within<Value>(_ key: String, _ value: Value, _ range: ClosedRange<Value>) -> Self {
    Self(key, mustBe: "from \(range.lowerBound) to \(range.upperBound)", range.contains(value))
  }

  /// Every number in `settings` lies from 0 to 1.
  package static func shares(_ key: String, _ settings: some Encodable) -> Self {
    Self(key, mustBe: "made of numbers from 0 to 1", numbers(in: settings).allSatisfy((0...1).contains))
  }

  /// Every number in `settings` lies from 0 to a million, which keeps sums and products finite.
  package static func notNegative(_ key: String, _ settings: some Encodable) -> Self {
    Self(
      key, mustBe: "made of numbers from 0 to a million", numbers(in: settings).allSatisfy((0...1e6).contains)
    )
  }

  package var description: String { "\(key) must be \(expectation)" }

  private static func numbers(in settings: some Encodable) -> [Double] {
    (try? JSONValue(encoding: settings))?.numbers ?? [.nan]
  }
}
