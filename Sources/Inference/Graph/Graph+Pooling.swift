extension Graph {
  /// Makes the one pooling of `rows` × `columns` average over however many rows reach it; false without one.
  package mutating func poolAllRows(inPlaceOf rows: Int, columns: Int) -> Bool {
    let pools = nodes.filter { $0.operation == "AveragePool" }
    guard pools.count == 1, let pool = pools.first, pool.integers("kernel_shape") == [rows, columns],
      pool.integers("strides") == [rows, columns], pool.integers("pads").allSatisfy({ $0 == 0 })
    else { return false }

    let oneRow = Node("ReduceMean", pool.inputs, output: pool.output + "/row", ["axes": .integers([2])])
    let window = Node.Attribute.integers([1, columns])
    let across = Node(
      "AveragePool", [oneRow.output], output: pool.output, ["kernel_shape": window, "strides": window])
    replace([pool.output: [oneRow, across]])
    return true
  }
}
