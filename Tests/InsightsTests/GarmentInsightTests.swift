import Insights
import Judging
import MadeUpRuns
import RunRecord
import Scoring
import TagPipeline
import TestSupport
import Testing

extension SampleRecord {
  fileprivate func garment(_ answer: String?, label: String?) -> SampleRecord {
    changed {
      $0.garment = answer
      $0.garmentLabel = label
    }
  }
}

struct GarmentInsightTests {
  @Test(arguments: [
    ("Denim Jackets", "outerwear", true), ("vest", "outerwear", true), ("T-Shirt", "top", true),
    ("dress shirt", "top", true), ("shirt dresses", "dress", true), ("boot cut jeans", "trousers", true),
    ("skirt|dress", "dress", true), ("bras", "bra", true), ("bra", "top", false),
    ("bikini top", "top", false),
    ("shorts", "trousers", false),
  ])
  func aGarmentIsRightByFamily(label: String, answer: String, isRight: Bool) {
    #expect(SampleRecord.made("a").garment(answer, label: label).isGarmentRight == isRight)
  }

  @Test func noClaimIsWrongAndASheetsGarmentIsNotJudged() {
    let records = [
      SampleRecord.made(1).garment("top", label: "hoodie"), .made(2).garment(nil, label: "shirt"),
      .made(3).garment("top", label: "coat"), .made(4).garment("jacket", label: nil),
    ]
    #expect(Evaluation(Run(records))[.garmentAccuracy].value == 1.0 / 3)
    #expect(GarmentConfusion(records).rows.map(\.counts) == [["top": 1, nil: 1], ["top": 1]])
  }

  @Test func photosOfFabricAreToldFromAWeakReader() {
    func photos(tags: Int) -> [SampleRecord] {
      (0..<24).map {
        .made($0, group: "g\($0 / 8)").with(.brand, label: "Nike", answer: $0 % 8 < tags ? "Nike" : nil)
      }
    }
    #expect(UntaggedPhotos(Evaluation(Run(photos(tags: 1))))?.share.hits == 21)
    #expect(UntaggedPhotos(Evaluation(Run(photos(tags: 6)))) == nil)
    #expect(UntaggedPhotos(Evaluation(Run(photos(tags: 0)))) == nil)
  }

  @Test func wronglyAcceptedBrandsShowAsFlattery() throws {
    func check(acceptingWrongOnes isCareless: Bool) throws -> AcceptedLabelCheck {
      let records = (0..<600).map { index in
        let isTested = index.isMultiple(of: 2)
        let isRight = index % 10 > 1 || (isCareless && !isTested)
        return SampleRecord.made(index, isRight: isRight, split: isTested ? "test" : "calibration")
          .changed { $0.acceptedLabels = !isTested && isRight ? ["brand"] : [] }
      }
      return try #require(AcceptedLabelCheck(Evaluation(Run(records))))
    }
    #expect(try check(acceptingWrongOnes: false).flattery.interval?.contains(0) == true)
    #expect(try check(acceptingWrongOnes: true).flattery.interval?.contains(0) == false)
    #expect(try check(acceptingWrongOnes: true).accepted.hits == 300)
  }
}
