import Basics
import TagPipeline

/// What can be wrong with a config, or with `--set`.
enum ConfigFault: InputFault {
  case notJSON(line: Int?)
  case brokenRequirement(SettingRequirement)
  case misfitNumber(setting: String?)
  case undecodable(DecodingError)
  case unknownSetting(String, meant: String?)
  case retiredSetting(String)

  private static let correctIt = "Correct it; `tagbench config` prints every setting."

  var wording: Wording {
    switch self {
    case .notJSON(let line):
      Wording(
        "this is not JSON" + (line.map { " (see line \($0))" } ?? ""),
        remedy: "Write it like {\"bands\": {\"high\": 80}}, with straight quotes and no comments.")
    case .brokenRequirement(let requirement):
      Wording(requirement.description, remedy: Self.correctIt)
    case .misfitNumber(let setting):
      Wording("\"\(setting ?? "a setting")\" needs a whole number of ordinary size", remedy: Self.correctIt)
    case .undecodable(let error):
      Wording(error.plainDescription, remedy: Self.correctIt)
    case .unknownSetting(let path, let meant):
      Wording("\"\(path)\" is not a setting", remedy: meant.asSuggestion ?? Self.correctIt)
    case .retiredSetting(let path):
      Wording("\"\(path)\" is no longer a setting", remedy: "`tagbench config` prints every setting.")
    }
  }
}
