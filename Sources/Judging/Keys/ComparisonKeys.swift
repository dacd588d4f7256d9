import RunRecord
import Synchronization
import TagPipeline

/// The keys by which labels and answers compare: equal keys mean the same value.
///
/// They use none of the pipeline's parsers or word lists, so that a change to those cannot change what is right.
/// Only the brands' aliases come from outside, and the gate takes them from the baseline.
package final class ComparisonKeys: Sendable {
  private struct Cell: Hashable {
    var field: TagField
    var text: String

    /// Equal strings can compose their accents differently, and the tables give each as it was written.
    static func == (first: Cell, second: Cell) -> Bool {
      first.field == second.field && first.text.utf8.elementsEqual(second.text.utf8)
    }

    func hash(into hasher: inout Hasher) { hasher.combine(text) }
  }

  private static let mostRemembered = 100_000

  /// The fields that can be written in several ways. Any other compares by its spelling.
  private static let rules: [TagField: @Sendable (String) -> String] = [
    .rn: NumberKey.of, .size: SizeKey.of, .materials: MaterialsKey.of, .country: CountryKey.of,
  ]

  private let aliases: [String: String]
  /// A dataset repeats its cells, so each is worked out and stored once.
  private let labels = Mutex<[Cell: FieldLabel]>([:])
  private let answers = Mutex<[Cell: FieldAnswer]>([:])

  /// `aliases` holds each spelling of a brand with that brand's name.
  package init(aliases: [String: String]) {
    // Where two spellings are one by these rules, the choice must not depend on the dictionary's order.
    self.aliases = Dictionary(aliases.map { ($0.key.spelling, $0.value.spelling) }, uniquingKeysWith: min)
  }

  package func key(of text: String, for field: TagField) -> String {
    if let rule = Self.rules[field] { return rule(text) }
    let spelling = text.spelling
    return field == .brand ? aliases[spelling] ?? spelling : spelling
  }

  package func label(_ text: String, for field: TagField) -> FieldLabel {
    labels.withLock { known in
      Self.value(of: Cell(field: field, text: text), among: &known) { newLabel(text, for: field) }
    }
  }

  package func answer(_ text: String, for field: TagField) -> FieldAnswer {
    answers.withLock { known in
      Self.value(of: Cell(field: field, text: text), among: &known) {
        FieldAnswer(text: text, key: key(of: text, for: field))
      }
    }
  }

  /// The record with its keys made afresh, so that two runs are judged alike whatever each was made with.
  package func rekeyed(_ record: SampleRecord) -> SampleRecord {
    var rekeyed = record
    // A key seldom changes, and the record then shares its dictionaries with the original.
    for (field, old) in record.labels {
      let new = label(old.text, for: field)
      if new != old { rekeyed.labels[field] = new }
    }
    for (field, old) in record.answers {
      let new = answer(old.text, for: field)
      if new != old { rekeyed.answers[field] = new }
    }
    return rekeyed
  }

  /// The few records that `rekeyed` changes, as it leaves them, by their index.
  package func rekeyed(among records: [SampleRecord]) -> [Int: SampleRecord] {
    let stale = records.indices.filter { index in
      records[index].labels.contains { $1 != label($1.text, for: $0) }
        || records[index].answers.contains { $1 != answer($1.text, for: $0) }
    }
    return Dictionary(uniqueKeysWithValues: stale.map { ($0, rekeyed(records[$0])) })
  }

  private func newLabel(_ text: String, for field: TagField) -> FieldLabel {
    let label = FieldLabel(text) { key(of: $0, for: field) }
    // A bar can be part of a brand's name, as in A|X Armani Exchange.
    guard field == .brand, text.utf8.contains(UInt8(ascii: "|")), let whole = aliases[text.spelling] else {
      return label
    }
    return FieldLabel(text: text, keys: label.keys + [whole], acceptsNoClaim: label.acceptsNoClaim)
  }

  private static func value<Value>(of cell: Cell, among known: inout [Cell: Value], make: () -> Value)
    -> Value
  {
    if let value = known[cell] { return value }
    let value = make()
    if known.count < mostRemembered { known[cell] = value }
    return value
  }
}
