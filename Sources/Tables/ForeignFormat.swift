/// A kind of file that gets passed in place of a table.
struct ForeignFormat {
  private static let saveAsTable = "Save it as CSV or .xlsx."
  private static let nameTheTable = "Name a CSV or .xlsx file."
  private static let signatures: [([UInt8], ForeignFormat)] = [
    (
      [0xD0, 0xCF, 0x11, 0xE0],
      .init(name: "an old .xls or a password-protected workbook", remedy: saveAsTable)
    ),
    ([0x1F, 0x8B], .init(name: "a gzip archive", remedy: "Unpack it first.")),
    ([0xFF, 0xD8, 0xFF], .init(name: "a photo", remedy: nameTheTable)),
    ([0x89, 0x50, 0x4E, 0x47], .init(name: "a photo", remedy: nameTheTable)),
    (Array("%PDF-".utf8), .init(name: "a PDF", remedy: nameTheTable)),
    (Array("PAR1".utf8), .init(name: "a Parquet file", remedy: saveAsTable)),
    (Array("{\\rtf".utf8), .init(name: "rich text", remedy: "Save it as plain text.")),
    (Array("<!DOCTYPE".utf8), .init(name: "a web page", remedy: "Download the file itself.")),
    (Array("<?xml".utf8), .init(name: "XML", remedy: saveAsTable)),
    (Array("version https://git-lfs".utf8), .init(name: "a Git LFS pointer", remedy: "Run `git lfs pull`.")),
  ]

  let name: String
  let remedy: String
}

extension ForeignFormat {
  init?(_ bytes: [UInt8]) {
    if let known = Self.signatures.first(where: { bytes.starts(with: $0.0) }) {
      self = known.1
    } else if JSONFile.recognizes(bytes) {
      self.init(name: "JSON", remedy: "Save it as CSV; `tagbench comps import` converts eBay's JSON.")
    } else {
      return nil
    }
  }
}
