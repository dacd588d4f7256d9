/// A kind of file that gets passed in place of a table.
struct ForeignFormat {
  private static let saveAsTable = "Save it as CSV or .xlsx."
  private static let nameTheTable = "Name a CSV or .xlsx file."

  private static let json = Self(
    "JSON", remedy: "Save it as CSV; `tagbench comps import` converts listings from JSON.")
  private static let known = [
    Self(
      "an old .xls or a password-protected workbook", opening: [0xD0, 0xCF, 0x11, 0xE0], remedy: saveAsTable),
    Self("a gzip archive", opening: [0x1F, 0x8B], remedy: "Unpack it first."),
    Self("a photo", opening: [0xFF, 0xD8, 0xFF], remedy: nameTheTable),
    Self("a photo", opening: [0x89] + "PNG".utf8, remedy: nameTheTable),
    Self("a PDF", opening: Array("%PDF-".utf8), remedy: nameTheTable),
    Self("a Parquet file", opening: Array("PAR1".utf8), remedy: saveAsTable),
    Self("rich text", opening: Array("{\\rtf".utf8), remedy: "Save it as plain text."),
    Self("a web page", opening: Array("<!DOCTYPE".utf8), remedy: "Download the file itself."),
    Self("XML", opening: Array("<?xml".utf8), remedy: saveAsTable),
    Self("a Git LFS pointer", opening: Array("version https://git-lfs".utf8), remedy: "Run `git lfs pull`."),
  ]

  let name: String
  let remedy: String
  private let opening: [UInt8]

  private init(_ name: String, opening: [UInt8] = [], remedy: String) {
    self.name = name
    self.opening = opening
    self.remedy = remedy
  }

  static func of(_ bytes: [UInt8]) -> ForeignFormat? {
    if let format = known.first(where: { bytes.starts(with: $0.opening) }) { return format }
    return JSONFile.recognizes(bytes) ? json : nil
  }
}
