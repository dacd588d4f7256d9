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

  @Test func readsTheAppsScans() throws {
    let text = """
      id,processing_status,predicted_brand,predicted_material,tag_rn_number,sold_price_low,sold_price_median,\
      sold_price_high,sold_comp_count,active_price_median,active_comp_count,comp_count,buy_signal,best_platform,\
      estimated_cost,expected_profit,confidence_score,confidence_level,processing_time_ms,useful,user_id
      alpha,completed,Gap,100% Wool,51884,42,67.5,95,34,80,13,47,green,poshmark,6,-1.50,87,medium,700,yes,SECRET
      beta,failed,,,,,,,0,,0,0,,,,,,,9000,,SECRET
      gamma,completed,Gap,,,9,9,9,1,30,5,6,red,,,,40,low,500,no,SECRET
      """
    let predictions = try reading(text) { try Predictions(at: $0, dataset: dataset) }
    let alpha = try #require(predictions["alpha"])
    #expect(alpha.answers == [.brand: "Gap", .materials: "100% Wool", .rn: "51884"])
    #expect([alpha.priceLow, alpha.priceMid, alpha.priceHigh] == [42, 67.5, 95])
    #expect([alpha.score, alpha.compCount] == [87, 34])
    #expect([alpha.cost, alpha.expectedProfit, alpha.latencyMilliseconds] == [6, -1.5, 700])
    #expect((alpha.band, alpha.light, alpha.platform, alpha.useful) == (.medium, .green, "poshmark", true))
    #expect(predictions["beta"]?.error != nil)
    #expect(predictions["gamma"]?.priceBasis == .active)
    #expect(predictions["gamma"]?.priceMid == 30)
    #expect(!"\(predictions)".contains("SECRET"))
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
