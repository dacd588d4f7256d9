import Datasets
import Runner
import Workers

/// What `tagbench label` was told to work with.
package struct LabellingSetup: Sendable {
  package var inputs: RunInputs
  package var options: TableOptions
  package var source: ObservationSource
  package var cache: ResultCache?
  package var deadline: Double
  package var seed: Int
  package var warn: @Sendable (String) -> Void

  package init(
    inputs: RunInputs, options: TableOptions, source: ObservationSource, cache: ResultCache?,
    deadline: Double, seed: Int, warn: @escaping @Sendable (String) -> Void
  ) {
    self.inputs = inputs
    self.options = options
    self.source = source
    self.cache = cache
    self.deadline = deadline
    self.seed = seed
    self.warn = warn
  }
}
