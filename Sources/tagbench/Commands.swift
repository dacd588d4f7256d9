import CommandKit
import RunRecord

extension Program {
  static var tagbench: Program {
    Program(
      name: "tagbench", version: Release.version,
      summary: "Measure how well ThriftFlip reads, identifies and prices clothing tags.",
      commands: [
        // Evaluating
        RunCommand.self,
        ScanCommand.self,
        ScoreCommand.self,
        MergeCommand.self,
        ReaderCommand.self,

        // Judging
        TuneCommand.self,
        CalibrateCommand.self,
        CompareCommand.self,
        GateCommand.self,
        RankCommand.self,

        // Reporting
        ReportCommand.self,
        HistoryCommand.self,

        // Automating
        InitCommand.self,
        CIGateCommand.self,
        CINightlyCommand.self,
        CIProposeCommand.self,

        // Looking after data
        DatasetGenerateCommand.self,
        DatasetInitCommand.self,
        DatasetFromSalesCommand.self,
        LabelCommand.self,
        DatasetCheckCommand.self,
        DatasetSplitCommand.self,
        DatasetCorrectCommand.self,
        CompsImportCommand.self,

        // About the program
        ConfigCommand.self,
        ManualCommand.self,
        CompletionsCommand.self,
      ],
      exitStatuses: ExitStatus.allCases.map { ($0.rawValue, $0.meaning) })
  }
}
