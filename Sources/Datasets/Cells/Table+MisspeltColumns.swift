import Basics
import Tables

extension Table {
  /// Nearly any short header is one slip away from a shorter name.
  private static let shortestCheckedName = 4

  /// Refuses a header that is a typing slip for one of `columns` which the table lacks, and warns of any that only
  /// resembles one.
  ///
  /// Leaving it out would change the figures: without its `split`, for example, a dataset has no holdout.
  func checkSpelling(of columns: [Column]) throws(InputError) -> [String] {
    let absent = columns.filter { self[$0] == nil && $0.name.count >= Self.shortestCheckedName }.map(\.name)
    let slips = absent.flatMap { name in Header(name).key.slips.map { ($0, name) } }
    let meantBySlip = Dictionary(slips) { first, _ in first }
    for index in otherColumns {
      guard let meant = meantBySlip[headerWords[index].key] else { continue }
      throw headerError(DatasetFault.misspeltColumn(header[index], meant: meant))
    }
    return warnings(aboutColumnsLike: absent)
  }

  private func warnings(aboutColumnsLike absent: [String]) -> [String] {
    otherColumns.filter { !SaleColumn.isIgnored(headerWords[$0]) }.compactMap { index in
      let name = header[index]
      guard
        let meant = absent.nearest(to: name) ?? absent.first(where: { $0 == headerWords[index].words.first })
      else { return nil }
      return
        "\(file): the column \(name.quoted) is not one that tagbench knows. Did you mean \(meant.quoted)?"
    }
  }
}

extension String {
  /// This name with a letter dropped or doubled, or with two neighbours swapped.
  ///
  /// Any other letter in its place often makes another word, as `site` for `size`, and so does another first letter.
  fileprivate var slips: [String] {
    let letters = Array(self)
    let slips = letters.indices.dropFirst().flatMap { index in
      var (dropped, doubled, swapped) = (letters, letters, letters)
      dropped.remove(at: index)
      doubled.insert(letters[index], at: index)
      swapped.swapAt(index - 1, index)
      return [dropped, doubled, swapped]
    }
    return slips.map { String($0) }.filter { $0 != self }
  }
}
