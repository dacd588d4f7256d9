import CommandKit
import Foundation
import RunRecord
import Runner
import TagPipeline

/// The flags that say which catalog and settings apply.
struct RuleFlags: ParameterGroup {
  @Option("catalog", "FILE", "Brands, aliases and numbers to add to the built-in catalog") var catalog: URL?
  @Option("catalog-only", "FILE", "A catalog to use in place of the built-in one") var catalogOnly: URL?
  @Option("config", "FILE", "Settings that differ from the defaults; see `tagbench config`") var config: URL?
  var tables = TableFlags()

  var sources: PipelineSources {
    var sources = PipelineSources(tableOptions: tables.options)
    sources.catalog = catalog
    sources.catalogOnly = catalogOnly
    sources.config = config
    return sources
  }
}

/// The flags that make a whole pipeline.
struct PipelineFlags: ParameterGroup {
  @Option("comps", "FILE", "Comparable listings to price from") var comps: [URL]
  @Option("as-of", "DATE", "The day of pricing, as 2026-03-31 (default: the newest comp's)") var asOf: Day?
  @Option("set", "KEY=VALUE", "One setting over the config, as in bands.high=85") var settings:
    [SettingOverride]
  var rules = RuleFlags()

  var sources: PipelineSources {
    var sources = rules.sources
    sources.comps = comps
    sources.asOf = asOf
    sources.settings = settings
    return sources
  }
}

extension Day: ArgumentValue {
  package init?(argument: String) { self.init(iso: argument) }

  package static var expectation: String { "a date such as 2026-03-31" }
}

extension SettingOverride: ArgumentValue {
  package init?(argument: String) { self.init(argument) }

  package static var expectation: String { "a setting and its value, as in bands.high=85" }
}

extension Outcome: ArgumentValue {}
