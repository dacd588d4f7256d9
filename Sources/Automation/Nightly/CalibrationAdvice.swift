import Basics
import Foundation

/// What the automation reads of a calibration.json.
struct CalibrationAdvice: Decodable {
  var changeRecommended: Bool
  var fitForApp: Bool
  /// Whether the run had all that the app has. `fitForApp` also needs that no threshold is refuted.
  var likeTheApp: Bool?
  /// The bands whose threshold in force the test garments refute.
  var refuted: [String]?

  init(in folder: URL) throws {
    guard let json = try? Data(contentsOf: folder.appending(path: "calibration.json")),
      let advice = try? JSONDecoder().decode(Self.self, from: json)
    else {
      throw InputError(ProjectFault.noCalibration, file: folder.relativePath)
    }
    self = advice
  }
}
