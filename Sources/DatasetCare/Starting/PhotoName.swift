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
    // Label Studio's address for a file on its own disk.
    if let start = path.firstRange(of: "?d=")?.upperBound {
      let address = String(path[start...])
      path = (address.removingPercentEncoding ?? address).withForwardSlashes
    } else if path.contains("://") {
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

  /// This name, then the ones that the photo may have had before a labelling tool escaped or stored it.
  ///
  /// Label Studio puts eight hex digits before an uploaded name, and underscores for its spaces.
  var withEarlierNames: [PhotoName] {
    let plain = stem.removingPercentEncoding ?? stem
    var stems = [plain]
    if plain.dropFirst(8).first == "-", plain.prefix(8).allSatisfy(\.isHexDigit) {
      let own = String(plain.dropFirst(9))
      stems += [own, own.replacing("_", with: " ")]
    }
    return [self]
      + stems.filter { $0 != stem }.map { stem in
        var name = self
        name.stem = stem
        name.folders = folders.map { $0.removingPercentEncoding ?? $0 }
        return name
      }
  }

  /// The path without its extension, which one shot has in all its formats.
  var shot: String { (folders + [stem]).joined(separator: "/") }

  /// The last folder and the stem.
  var ending: String { (folders.suffix(1) + [stem]).joined(separator: "/") }

  /// `sku12` for `sku12-3`, `sku12_front` and `sku12 (2)`.
  var series: String? { stem.lastIndex(where: "-_ ".contains).map { String(stem[..<$0]) } }
}
