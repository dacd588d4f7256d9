import Basics

/// What can be wrong with a floor or a ceiling of the gate.
enum PolicyFault: InputFault {
  case unknownMetric(String, limit: String, meant: String?)
  case notAShare(metric: String, limit: String)

  var wording: Wording {
    switch self {
    case .unknownMetric(let name, let limit, let meant):
      Wording(
        "the setting gate.\(limit)s names \"\(name)\", which is not a metric",
        remedy: meant.asSuggestion ?? "Use a name from metrics.csv.")
    case .notAShare(let metric, let limit):
      Wording(
        "the setting gate.\(limit)s.\(metric) must be from 0 to 1",
        remedy: "Write a share such as 80% as 0.8.")
    }
  }
}
