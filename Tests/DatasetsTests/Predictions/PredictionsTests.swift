import Datasets
import TagPipeline
import Testing

@Suite struct PredictionsTests {
  let dataset: Dataset

  init() throws { dataset = try reading("id,brand\nalpha,Gap\nbeta,Gap\ngamma,Gap") { try Dataset(at: $0) } }

  @Test func tellsAnAbsentColumnFromAnEmptyCell() throws {
    let text = "id,brand,score,band,priceMid,saved,error\nalpha,Gap,87.0,High,$24,yes,\nbeta,,,,,,timed out"
    let predictions = try reading(text) { try Predictions(at: $0, dataset: dataset) }
    let alpha = try #require(predictions["alpha"])
    #expect(predictions.columns == [PredictionColumn(.brand), .score, .band, .priceMid, .saved, .error])
    #expect(alpha.answers == [.brand: "Gap"])
    #expect(alpha.score == 87)
    #expect(alpha.band == .high)
    #expect(alpha.priceMid == 24)
    #expect(alpha.saved == true)
    #expect(alpha.error == nil)
    #expect(predictions["beta"]?.error == "timed out")
    #expect(predictions["gamma"] == nil)
  }

  @Test(arguments: [
    ("id,brand\nalpah,Gap", "Did you mean \"alpha\"?"), ("id,brand\nbeta,A\nbeta,B", "duplicate of row 2"),
    ("id,score\nbeta,0.87", "whole number from 0 to 100"),
    ("id,score\nbeta,101", "whole number from 0 to 100"),
    ("id,band\nbeta,great", "high, medium"), ("id,price_low,price_high\nbeta,9,5", "out of order"),
    ("id,colour\nbeta,red", "no answer column"), ("id,saved\nbeta,maybe", "neither true nor false"),
  ])
  func namesTheCause(text: String, cause: String) {
    #expect(refusal(of: text) { try Predictions(at: $0, dataset: dataset) }.contains(cause))
  }
}
