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

  private let api: OpaquePointer?

  init(trainedData: URL) throws(EngineUnavailable) {
    setMsgSeverity(Int32(L_SEVERITY_NONE))
    api = TessBaseAPICreate()
    TessBaseAPISetVariable(api, "debug_file", "/dev/null")
    let folder = trainedData.deletingLastPathComponent().path
    guard TessBaseAPIInit2(api, folder, TrainedData.language, OEM_LSTM_ONLY) == 0 else {
      throw EngineUnavailable("Tesseract cannot load \(trainedData.path)", remedy: TrainedData.remedy)
    }
    TessBaseAPISetVariable(api, "tessedit_do_invert", "0")
    TessBaseAPISetPageSegMode(api, PSM_RAW_LINE)
  }

  deinit { TessBaseAPIDelete(api) }

  /// Reads a gray strip of dark text on white.
  func read(_ strip: Bitmap) -> Reading {
    Self.keepOpenMPOnThisThread()
    defer { TessBaseAPIClear(api) }
    TessBaseAPISetImage(api, strip.pixels, Int32(strip.width), Int32(strip.height), 1, Int32(strip.width))
    TessBaseAPISetSourceResolution(api, 300)
    guard TessBaseAPIRecognize(api, nil) == 0, let results = TessBaseAPIGetIterator(api) else {
      return Reading()
    }
    defer { TessResultIteratorDelete(results) }
    var reading = Reading()
    repeat {
      guard let text = TessResultIteratorGetUTF8Text(results, RIL_SYMBOL) else { continue }
      defer { TessDeleteText(text) }
      // Tesseract reports 100 + 5 (ln p - 0.085), which crowds every symbol above 90.
      let confidence = min(
        1, exp((Double(TessResultIteratorConfidence(results, RIL_SYMBOL)) - 100) / 5 + 0.085))
      let position = TessResultIteratorGetPageIteratorConst(results)
      if let last = reading.symbols.last, TessPageIteratorIsAtBeginningOf(position, RIL_WORD) != 0 {
        reading.symbols.append(.init(character: " ", confidence: min(last.confidence, confidence)))
      }
      reading.symbols += String(cString: text).filter { !$0.isWhitespace }
        .map { .init(character: $0, confidence: confidence) }
    } while TessResultIteratorNext(results, RIL_SYMBOL) != 0
    return reading
  }

  /// Debian's build starts four spinning threads for each line, which makes parallel workers several times slower.
  ///
  /// The limit belongs to the calling thread, and the environment is read before `main` could set it.
  private static func keepOpenMPOnThisThread() { setMaximumActiveLevels?(0) }

  private static let setMaximumActiveLevels = dlsym(dlopen(nil, RTLD_NOW), "omp_set_max_active_levels")
    .map { unsafeBitCast($0, to: (@convention(c) (Int32) -> Void).self) }
}
