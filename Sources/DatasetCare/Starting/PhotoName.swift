import Datasets
import Foundation
import Tables

/// A photo's path or web address in lower case, taken apart.
struct PhotoName {
  private(set) var folders: [String]
  private(set) var stem: String
  private(set) var type: String?

  init(_ written: String) {
    var path = written.withForwardSlashes.tidied
    if path.contains("://") {
      let address = String(path.prefix { $0 != "?" && $0 != "#" })
      path = address.removingPercentEncoding ?? address
    }
    folders = path.lowercased().split(separator: "/").filter { $0 != "." }.map(String.init)
    stem = folders.popLast() ?? ""
    guard let dot = stem.lastIndex(of: ".") else { return }
    let fileType = String(stem[dot...].dropFirst())
    guard SamplePhoto.fileTypes.contains(fileType) else { return }
    stem = String(stem[..<dot])
    type = fileType
  }

  /// The path without its extension, which one shot has in all its formats.
  var shot: String { (folders + [stem]).joined(separator: "/") }

  /// The last folder and the stem.
  var ending: String { (folders.suffix(1) + [stem]).joined(separator: "/") }

  /// `sku12` for `sku12-3`, `sku12_front` and `sku12 (2)`.
  var series: String? { stem.lastIndex(where: "-_ ".contains).map { String(stem[..<$0]) } }
}
