/// An edit was not saved, since it would have undone another writer's.
package struct ChangedMeanwhile: Error, CustomStringConvertible {
  var file: String

  package init(file: String) { self.file = file }

  package var description: String {
    "\(file): another program has changed the file since it was read, so it was left as it is. Try again."
  }
}
