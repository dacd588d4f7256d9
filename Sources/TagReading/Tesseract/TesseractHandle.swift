internal import CTesseract
import Foundation
import Imaging

/// One instance of Tesseract that reads single, straight lines; it must stay on one thread at a time.
final class TesseractHandle {
  static var versions: [String: String] {
    let leptonica = getLeptonicaVersion()
    defer { lept_free(leptonica) }
    return [
      "tesseract": String(cString: TessVersion()), "leptonica": leptonica.map { String(cString: $0) } ?? "",
    ]
  }

  /// Tesseract reports a probability p as 100 + 5 (ln p - 0.085), which crowds every symbol above 90.
  private static let reportScale = 5.0
  private static let reportOffset = 0.085
  /// In dots an inch; any plausible value stops Tesseract from warning that there is none.
  private static let resolution: Int32 = 300

  private let api: OpaquePointer?

  init(trainedData: URL) throws(EngineUnavailable) {
    setMsgSeverity(Int32(L_SEVERITY_NONE))
    api = TessBaseAPICreate()
    TessBaseAPISetVariable(api, "debug_file", "/dev/null")
    let folder = trainedData.deletingLastPathComponent().path
    guard TessBaseAPIInit2(api, folder, TrainedData.language, OEM_LSTM_ONLY) == 0 else {
      throw EngineUnavailable("Tesseract cannot load \(trainedData.path)", remedy: TrainedData.remedy)
    }
    // Strips are always dark on white, so reading a poor one again inverted would only cost time.
    TessBaseAPISetVariable(api, "tessedit_do_invert", "0")
    TessBaseAPISetPageSegMode(api, PSM_RAW_LINE)
  }

  deinit { TessBaseAPIDelete(api) }

  /// Reads a gray strip of dark text on white.
  func read(_ strip: Bitmap) -> Reading {
    Self.keepOpenMPOnThisThread()
    defer { TessBaseAPIClear(api) }
    TessBaseAPISetImage(api, strip.pixels, Int32(strip.width), Int32(strip.height), 1, Int32(strip.width))
    TessBaseAPISetSourceResolution(api, Self.resolution)
    guard TessBaseAPIRecognize(api, nil) == 0, let results = TessBaseAPIGetIterator(api) else {
      return Reading()
    }
    defer { TessResultIteratorDelete(results) }
    return Reading(symbols: Self.symbols(of: results))
  }

  /// The symbols that an iterator walks over, with a space between words.
  private static func symbols(of results: OpaquePointer) -> [Reading.Symbol] {
    var symbols: [Reading.Symbol] = []
    repeat {
      guard let text = TessResultIteratorGetUTF8Text(results, RIL_SYMBOL) else { continue }
      defer { TessDeleteText(text) }
      let reported = Double(TessResultIteratorConfidence(results, RIL_SYMBOL))
      let confidence = min(1, exp((reported - 100) / reportScale + reportOffset))

      let iterator = TessResultIteratorGetPageIteratorConst(results)
      if let last = symbols.last, TessPageIteratorIsAtBeginningOf(iterator, RIL_WORD) != 0 {
        symbols.append(.init(character: " ", confidence: min(last.confidence, confidence)))
      }
      for character in String(cString: text) where !character.isWhitespace {
        symbols.append(.init(character: character, confidence: confidence))
      }
    } while TessResultIteratorNext(results, RIL_SYMBOL) != 0
    return symbols
  }

  /// Debian's build starts four spinning threads for each line, which makes parallel workers several times slower.
  ///
  /// The limit belongs to the calling thread, and the environment is read before `main` could set it.
  private static func keepOpenMPOnThisThread() { setMaximumActiveLevels?(0) }

  private static let setMaximumActiveLevels = dlsym(dlopen(nil, RTLD_NOW), "omp_set_max_active_levels")
    .map { unsafeBitCast($0, to: (@convention(c) (Int32) -> Void).self) }
}
