import Judging
import Statistics
import TagPipeline

/// Whether a band that took in samples from below still keeps one of its promises.
package struct BandCheck: Sendable {
  package let promise: BandPromise
  /// The band's samples that keep the promise, in the baseline and in the run.
  package let before: Share
  package let after: Share
  /// The samples that rose into the band, and keep the promise.
  package let newcomers: Share
  package internal(set) var ruling = Ruling()

  /// `nil` when no sample that can be judged rose into the band.
  init?(_ promise: BandPromise, over pairs: SamplePairs) {
    let band = promise.band
    let risen = pairs.filter { $0.rises(into: band) }
    newcomers = promise.kept(among: risen.after)
    guard newcomers.count > 0 else { return nil }
    self.promise = promise
    before = promise.kept(among: pairs.before.filter { $0.band == band })
    after = promise.kept(among: pairs.after.filter { $0.band == band })

    // A band that fell short before is not the fault of a change that brings it good samples.
    guard promise.isMissed(by: risen.after) else { return }
    let shortfall = promise.test(confidence: 1).pValue(ofShortfall: after)
    let isDeliberate = risen.contains { $0.isRebanded }
    ruling.pValue = isDeliberate ? shortfall : max(shortfall, Self.pValue(ofGrowthIn: promise, over: pairs))
  }

  package var name: String {
    let measure = promise.subject == .accuracy ? "band_accuracy" : "band_loss_rate"
    return "\(measure)[\(promise.band.rawValue)]"
  }

  /// Whether more samples, or more that break the promise, rose into the band than fell out of it.
  ///
  /// Samples cross a threshold both ways under any change, which must not fail a band that already fell short.
  private static func pValue(ofGrowthIn promise: BandPromise, over pairs: SamplePairs) -> Double {
    let band = promise.band
    func pValue(counting isCounted: (JudgedSample) -> Bool) -> Double {
      var change = PairedChange()
      for garment in pairs.garments {
        var net = 0
        for position in garment {
          let pair = pairs[position]
          if pair.rises(into: band), isCounted(pair.after) { net -= 1 }
          if pair.before.band == band, pair.falls(below: band), isCounted(pair.before) { net += 1 }
        }
        change.addGroup(size: garment.count, net: net)
      }
      return change.pValue
    }
    let ofAll = pValue { _ in true }
    let ofBroken = pValue { promise.isKept(by: $0) == false }
    return Holm.adjusted([ofAll, ofBroken]).min() ?? 1
  }
}
