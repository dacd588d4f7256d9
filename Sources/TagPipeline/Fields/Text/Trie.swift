/// A tree of byte strings that numbers them from 0 on, and is walked one byte at a time.
struct Trie: Sendable {
  /// A place in the tree, which stands for the bytes that lead to it.
  typealias Node = Int

  /// Small, since walking the tree is mostly waiting for memory. In a link, 0 stands for no node.
  private struct Links {
    /// The first child or, in a node with buckets, where those start in `buckets`.
    var children: Int32 = 0
    /// The next child of the same parent, and of the same bucket if there are any.
    var sibling: Int32 = 0
    /// The number of the key that ends here, if `isKey`.
    var key: Int32 = 0
    var byte: UInt8 = 0
    var isKey = false
    var hasBuckets = false
  }

  private static let root: Node = 0
  /// Up to this many children are one list; more are spread over buckets by their bytes.
  private static let longestList = 2
  /// Enough for each letter to have its own.
  private static let bucketCount = 32

  private var nodes = [Links(hasBuckets: true)]
  /// The first child in each bucket.
  private var buckets = [Int32](repeating: 0, count: bucketCount)
  /// By the bucket of a key's first byte, the bits of the second bytes; a key of one byte sets them all.
  private var openings = [UInt32](repeating: 0, count: bucketCount)
  private var keyCount: Int32 = 0

  /// The key's number, which is the next free one if the key is new.
  mutating func add(_ key: ArraySlice<UInt8>) -> Int {
    var node = Self.root
    for byte in key { node = child(of: node, byte) ?? addChild(to: node, byte) }
    if let known = self.key(at: node) { return known }
    nodes[node].key = keyCount
    nodes[node].isKey = true
    if let first = key.first {
      openings[Self.bucket(of: first)] |= key.dropFirst().first.map(Self.bit(of:)) ?? .max
    }
    keyCount += 1
    return Int(keyCount) - 1
  }

  /// The number of the key that ends at a node.
  func key(at node: Node) -> Int? { nodes[node].isKey ? Int(nodes[node].key) : nil }

  /// The node that some bytes lead to from the root.
  func node(at bytes: ArraySlice<UInt8>) -> Node? {
    var node = Self.root
    for byte in bytes {
      guard let next = child(of: node, byte) else { return nil }
      node = next
    }
    return node
  }

  /// Visits the keys that stand in a text from `start` on, shortest first, with the offset after each.
  @inline(__always)
  func forEachKey(in text: ArraySlice<UInt8>, from start: Int, _ visit: (_ key: Int, _ end: Int) -> Void) {
    guard mayHaveKey(in: text, from: start) else { return }
    var node = Self.root
    for offset in start..<text.endIndex {
      guard let next = child(of: node, text[offset]) else { return }
      node = next
      if let key = key(at: node) { visit(key, offset + 1) }
    }
  }

  /// The numbers of the longer keys that begin with a node's bytes, the newest branch first.
  func keys(below stem: Node) -> [Int] {
    var keys: [Int] = []
    var pending = children(of: stem)
    while let node = pending.popLast() {
      if let key = key(at: node) { keys.append(key) }
      pending += children(of: node)
    }
    return keys
  }

  /// `false` where no key can start, which is quicker to see from two bytes than by a walk.
  @inline(__always)
  private func mayHaveKey(in text: ArraySlice<UInt8>, from start: Int) -> Bool {
    guard start + 1 < text.endIndex else { return true }
    return openings[Self.bucket(of: text[start])] & Self.bit(of: text[start + 1]) != 0
  }

  @inline(__always)
  private func child(of node: Node, _ byte: UInt8) -> Node? {
    var child = Int(nodes[node].children)
    if nodes[node].hasBuckets { child = Int(buckets[child + Self.bucket(of: byte)]) }
    while child != 0, nodes[child].byte != byte { child = Int(nodes[child].sibling) }
    return child == 0 ? nil : child
  }

  /// The oldest first.
  private func children(of node: Node) -> [Node] {
    let start = nodes[node].children
    let firsts = nodes[node].hasBuckets ? buckets[Int(start)...].prefix(Self.bucketCount) : [start]
    var children: [Node] = []
    for var child in firsts {
      while child != 0 {
        children.append(Int(child))
        child = nodes[Int(child)].sibling
      }
    }
    return children.sorted()
  }

  private mutating func addChild(to node: Node, _ byte: UInt8) -> Node {
    let hasList = !nodes[node].hasBuckets && nodes[node].children != 0
    if hasList, children(of: node).count == Self.longestList { addBuckets(to: node) }
    let child = nodes.count
    nodes.append(Links(byte: byte))
    link(child, to: node)
    return child
  }

  private mutating func addBuckets(to node: Node) {
    let children = children(of: node)
    nodes[node].children = Int32(buckets.count)
    nodes[node].hasBuckets = true
    buckets += repeatElement(0, count: Self.bucketCount)
    for child in children { link(child, to: node) }
  }

  private mutating func link(_ child: Node, to parent: Node) {
    if nodes[parent].hasBuckets {
      let bucket = Int(nodes[parent].children) + Self.bucket(of: nodes[child].byte)
      nodes[child].sibling = buckets[bucket]
      buckets[bucket] = Int32(child)
    } else {
      nodes[child].sibling = nodes[parent].children
      nodes[parent].children = Int32(child)
    }
  }

  private static func bucket(of byte: UInt8) -> Int { Int(byte) % bucketCount }

  private static func bit(of byte: UInt8) -> UInt32 { 1 &<< UInt32(bucket(of: byte)) }
}
