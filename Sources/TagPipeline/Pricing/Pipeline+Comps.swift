/// What the harness asks about the comps in order to judge them. No answer of the pipeline depends on it.
extension Pipeline {
  package var allComps: [Comp] { estimator.index.comps }

  package func review(_ estimate: PriceEstimate, for query: PriceQuery, against item: TrueItem) -> CompReview?
  {
    estimator.review(estimate, for: query, against: item)
  }

  /// The comps that the pipeline takes for a brand's, in rising order of price.
  package func comps(ofBrand name: String) -> [Comp] {
    let index = estimator.index
    return index.listings(.brand(catalog.key(ofBrand: name))).map {
      index.comps[Int($0.compIndex)]
    }
  }
}
