import Foundation

/// Finds Tesseract's English model without loading it.
enum TrainedData {
  static let language = "eng"
  static let remedy = "Install it with `sudo apt-get install tesseract-ocr-eng`."

  private static let systemFolders = [
    "/usr/share/tesseract-ocr/5/tessdata", "/usr/share/tesseract-ocr/4.00/tessdata", "/usr/share/tessdata",
    "/usr/local/share/tessdata", "/opt/homebrew/share/tessdata",
  ]

  /// The model in the `models` folder, or else in `TESSDATA_PREFIX`, or else where packages put it.
  static func file(in models: URL?) throws(EngineUnavailable) -> URL {
    let name = "\(language).traineddata"
    let chosen = models?.path ?? ProcessInfo.processInfo.environment["TESSDATA_PREFIX"]
    let folders = chosen.map { [$0] } ?? systemFolders
    let files = folders.map { URL(filePath: $0).appending(path: name) }
    if let file = files.first(where: { FileManager.default.isReadableFile(atPath: $0.path) }) { return file }

    guard let chosen else { throw EngineUnavailable("Tesseract's English model is missing", remedy: remedy) }
    let setting = models == nil ? "TESSDATA_PREFIX" : "--models"
    throw EngineUnavailable(
      "\(chosen) holds no \(name) for the tesseract engine",
      remedy: "Point \(setting) at a folder that does, or leave it out to use the system's model.")
  }
}
