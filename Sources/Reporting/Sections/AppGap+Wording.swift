import Gate
import Judging
import RunRecord
import Scoring
import Statistics

extension AppGap {
  /// The gap and its remedy, in the same words for the report and for `calibrate`.
  var explanation: Prose {
    switch self {
    case .syntheticSamples:
      "The samples are synthetic, and do not say how the app does on real tags and sales. Use real photos."
    case .syntheticComps:
      "The comps are synthetic, so the prices, scores and bands do not say how the app does. Use real sales."
    case .shard(let shard):
      "This is only shard \(shard.index) of \(shard.count). Join the shards with `tagbench merge`."
    case .typedText(let samples):
      "Recorded text stood in for the photo in \(samples, "sample"), so reading was not measured there. Use photos."
    case .notFromPhone(let samples):
      "The observations of \(samples, "sample") name no `device`, so they may not be a phone's. Log them from the app."
    case .tesseractEngine:
      "The photos were read by tesseract, which reads less than a phone. Use `--engine neural`, or a phone's `--observations`."
    case .noComps:
      "The run had no comps, so no pricing score held its scores down. Pass `--comps`."
    case .missingImageSignal(let signal, let present):
      """
      The phone's \(signal.rawValue) is missing on \(present.misses) of \(present.count, "sample"), so its scores will \
      differ. Give nearly all samples one, or set its weight to 0 if the app has none.
      """
    case .rescoredRun:
      "The predictions are the `samples.csv` of another run, not a phone's answers. Judge that run itself."
    case .eligibilityNotGiven:
      "The predictions do not say which samples may be in the high band. Fill an `eligible_for_high` column."
    case .noneEligible:
      "No prediction is eligible for the high band, so nothing is known of it. Check the `eligible_for_high` column."
    case .pricesNotGiven:
      "Sales are labelled, but the predictions have no price to judge them by. Fill a `price_mid` column."
    }
  }
}
