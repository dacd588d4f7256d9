import TagPipeline

extension Appraisal.State: LineChoice {}
extension Band: LineChoice {}
extension CompMatch: LineChoice {}
extension FailureCause: LineChoice {}
extension Light: LineChoice {}
extension PriceBasis: LineChoice {}

extension Instrumentation: CodableLineValue {}
extension OmittedAnswers: CodableLineValue {}
extension OtherAnswers: CodableLineValue {}

extension PriceRange: LineValue {
  static func read(from line: inout LineScanner) throws -> PriceRange {
    try line.expect("{")
    let high: Double = try line.read("high")
    let low: Double = try line.read("low")
    let middle: Double = try line.read("middle")
    try line.expect("}")
    return PriceRange(low: low, middle: middle, high: high)
  }

  func write(to line: inout LineWriter) throws {
    line.append("{")
    try line.write("high", high)
    try line.write("low", low)
    try line.write("middle", middle)
    line.append("}")
  }
}

extension FieldAnswer: LineValue {
  static func read(from line: inout LineScanner) throws -> FieldAnswer {
    try line.object(sharedThrough: line.repeats.answers) { line in
      try line.expect("{")
      let key: String = try line.read("key")
      let text: String = try line.read("text")
      try line.expect("}")
      return FieldAnswer(text: text, key: key)
    }
  }

  func write(to line: inout LineWriter) throws {
    line.append("{")
    try line.write("key", key)
    try line.write("text", text)
    line.append("}")
  }
}

extension FieldLabel: LineValue {
  static func read(from line: inout LineScanner) throws -> FieldLabel {
    try line.object(sharedThrough: line.repeats.labels) { line in
      try line.expect("{")
      let acceptsNoClaim: Bool = try line.read("acceptsNoClaim")
      let keys: [String] = try line.read("keys")
      let text: String = try line.read("text")
      try line.expect("}")
      return FieldLabel(text: text, keys: keys, acceptsNoClaim: acceptsNoClaim)
    }
  }

  func write(to line: inout LineWriter) throws {
    line.append("{")
    try line.write("acceptsNoClaim", acceptsNoClaim)
    try line.write("keys", keys)
    try line.write("text", text)
    line.append("}")
  }
}

extension ByField: LineValue where Value: LineValue {
  static func read(from line: inout LineScanner) throws -> ByField {
    var values = ByField()
    try line.expect("{")
    while let name = try line.nextName() {
      guard let field = TagField(rawValue: name), values[field] == nil else { throw UnusualLine() }
      values[field] = try Value.read(from: &line)
    }
    return values
  }

  func write(to line: inout LineWriter) throws {
    line.append("{")
    for field in TagField.inOrderOfNames { try line.write(named: field.rawValue, self[field]) }
    line.append("}")
  }
}

extension TagField {
  fileprivate static let inOrderOfNames = allCases.sorted { $0.rawValue.isWritten(before: $1.rawValue) }
}

extension NamedValues: LineValue where Value: LineValue {
  /// Enough for a sample's signals, factors and usual slices, so that their arrays need not grow.
  private static var usualCount: Int { 6 }

  static func read(from line: inout LineScanner) throws -> NamedValues {
    var values = NamedValues()
    values.members.reserveCapacity(usualCount)
    try line.expect("{")
    while let name = try line.nextName() {
      if let previous = values.last, !previous.key.isWritten(before: name) { throw UnusualLine() }
      values.members.append((name, try Value.read(from: &line)))
    }
    return values
  }

  func write(to line: inout LineWriter) throws {
    line.append("{")
    for (name, value) in self { try line.write(named: name, value) }
    line.append("}")
  }
}
