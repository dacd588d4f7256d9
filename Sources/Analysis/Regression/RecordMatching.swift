import Judging
import RunRecord
import TagPipeline

/// Finds each of a run's samples in the baseline, and gives both records one dataset and the baseline's aliases.
struct RecordMatching {
  private let run: [SampleRecord]
  private let baseline: [SampleRecord]
  private let keys: ComparisonKeys
  /// The places of each shared sample, in the order of the run.
  private let shared: [(run: Int, baseline: Int)]
  /// For each place in the run, the same sample's place in the baseline.
  private let baselinePlaces: [Int?]
  private var keepsOldGroups = false

  init(run: Run, baseline: Run) {
    self.run = run.records
    self.baseline = baseline.records
    keys = ComparisonKeys(aliases: baseline.aliases)
    let placesByID = baseline.records.placesByID
    baselinePlaces = run.records.indices.map { placesByID[run.records[$0].id] }
    shared = baselinePlaces.enumerated().compactMap { place, match in match.map { (place, $0) } }
    keepsOldGroups = mergesGarments
  }

  /// The ids of the baseline's samples that the run lacks.
  var removedIDs: [String] {
    var isKept = [Bool](repeating: false, count: baseline.count)
    for places in shared { isKept[places.baseline] = true }
    return baseline.indices.filter { !isKept[$0] }.map { baseline[$0].id }
  }

  /// Whether every shared sample has a photo, and the same one in both runs.
  var arePhotosUnchanged: Bool {
    shared.allSatisfy { places in
      let digest = run[places.run].photoDigest
      return digest != nil && digest == baseline[places.baseline].photoDigest
    }
  }

  /// The run's record at a place, with the baseline's keys.
  func current(at place: Int) -> SampleRecord { keys.rekeyed(run[place]) }

  /// The baseline's record of the sample at a place in the run; `nil` for a sample that was added.
  func old(at place: Int) -> SampleRecord? { baselinePlaces[place].map { keys.rekeyed(baseline[$0]) } }

  /// Gives both records of a sample the labels, group and slices that the gate judges by.
  func align(_ old: inout SampleRecord, with current: inout SampleRecord) {
    current.keepWhatIsDropped(from: old)
    if keepsOldGroups { current.group = old.group }
    old.takeDataset(of: current)
  }

  /// Whether the run counts the shared samples as fewer garments, which would make any drop look like noise.
  private var mergesGarments: Bool {
    guard shared.contains(where: { run[$0.run].group != baseline[$0.baseline].group }) else { return false }
    let garments = Set(shared.map { run[$0.run].groupKey })
    let oldGarments = Set(shared.map { baseline[$0.baseline].groupKey })
    return garments.count < oldGarments.count
  }
}

extension SampleRecord {
  /// The slices that come from the catalog under test.
  private static let catalogSlices = ["brand", "tier"]

  /// Takes back the labels and slices that the run's dataset left empty, since a blank would hide what broke there.
  fileprivate mutating func keepWhatIsDropped(from old: SampleRecord) {
    if labels != old.labels { labels.merge(old.labels) { new, _ in new } }
    salePrice = salePrice ?? old.salePrice
    guard slices != old.slices else { return }
    slices.merge(old.slices) { new, _ in new }
    guard labels[.brand].means(old.labels[.brand]) else { return }
    for column in Self.catalogSlices { slices[column] = old.slices[column] }
  }

  /// Keeps these answers, and takes the other record's labels, group and slices.
  mutating func takeDataset(of other: SampleRecord) {
    labels = other.labels
    salePrice = other.salePrice
    // Where the garment came from the sheet, it is no answer to judge.
    if garmentLabel != nil { garmentLabel = other.garmentLabel ?? garmentLabel }
    group = other.group
    slices = other.slices
    isBrandPrinted = other.isBrandPrinted
  }
}

extension [SampleRecord] {
  /// The place of the first record with each id.
  var placesByID: [String: Int] {
    var places = [String: Int](minimumCapacity: count)
    for place in indices.reversed() { places[self[place].id] = place }
    return places
  }
}
