/// Words on a tag that no rule explains, and that could be the maker's name.
struct NameCandidate {
  var tokens: Range<Int>
  var lines: ClosedRange<Int>
  /// Whether `by`, `since 1950` or the like stands with it.
  var isIntroduced = false
}
