import Basics
import Datasets
import Foundation
import Imaging
import Tables
import TagPipeline
import Transcript

/// A parser, and what must hold of its result for any input.
enum FuzzTarget: String {
  case csv, xlsx, exif, date, money, tag

  static let chosen = ProcessInfo.processInfo.environment["FUZZ_TARGET"].flatMap(FuzzTarget.init)
  private static let interpreter = TagInterpreter(catalog: .builtIn, settings: BrandSettings())

  func test(_ bytes: [UInt8]) {
    let text = String(decoding: bytes, as: UTF8.self)
    switch self {
    case .csv, .xlsx: Self.testTable(bytes)
    case .exif: _ = Exif.orientation(in: ([0] + bytes).dropFirst())
    case .date:
      guard let day = WrittenDate.readings(of: text)?.value(under: .dayFirst) else { return }
      precondition(WrittenDate.readings(of: day.description) == .plain(day))
    case .money:
      guard let value = WrittenNumber(text)?.readings.value(under: .comma) else { return }
      precondition(WrittenNumber(value.description)?.readings.value(under: .point) == value)
    case .tag:
      let tag = Self.interpreter.interpret(Transcript(text: text))
      precondition((0...1).contains(tag.textSignal) && (0...1).contains(tag.numberSignal))
      for field in TagField.allCases { _ = field.canonical(text, catalog: .builtIn) }
    }
  }

  /// A table is refused with an input error, or its cells survive being written and read again.
  private static func testTable(_ bytes: [UInt8]) {
    let columns = [LabelColumn.id, LabelColumn.price]
    do {
      let cells = try Table(bytes: bytes, file: "", columns: columns).flatMap(\.cells).map { ["1", "2", $0] }
      let written = CSV.text(header: ["id", "price", "cell"], rows: cells)
      let again = try? Table(bytes: Array(written.utf8), file: "", columns: columns)
      precondition(again?.map(\.cells) == cells)
    } catch {
      precondition(error is InputError)
    }
  }
}

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
  guard let target = FuzzTarget.chosen else { fatalError("Set FUZZ_TARGET, or run scripts/fuzz.") }
  target.test(Array(UnsafeBufferPointer(start: start, count: count)))
  return 0
}
