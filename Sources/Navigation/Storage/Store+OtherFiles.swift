import Glibc

// The files beside a state file, which hold older copies of its screens, or text that lost its screen.
extension Store {
  /// Writes texts to a file of their own, and returns its path.
  package func keep(texts: [String]) throws(StateFault) -> String {
    guard let path else { throw .noHome }
    guard !isReadOnly else { throw StateFault(description: "this stack was opened read-only") }
    let contents: String = texts.joined(separator: "\n\n") + "\n"
    let file = DiskFile(path: "\(path).kept-\(ViewID(StableHash(contents)).text.suffix(6))")
    try file.write(Array(contents.utf8), keepingPrevious: false)
    return file.path
  }

  /// Deletes a file that `keep(texts:)` wrote, given any path that ends in its name.
  package func discardKept(_ name: String) {
    guard let path, !isReadOnly, let mark = name.firstRange(of: ".kept-"),
      !name[mark.upperBound...].contains("/")
    else { return }
    unlink(path + name[mark.lowerBound...])
  }

  /// Changes the saved state of each window that is not running, and every backup.
  ///
  /// It must run on the writer's queue. A file that cannot be read or written is left as it is.
  func rewriteOtherWindows(_ change: (SavedWindow) -> Void) {
    guard let path, !isReadOnly else { return }
    for disk in windowsName.map({ WindowFiles(named: $0).used }) ?? [DiskFile(path: path)] {
      DiskFile(path: disk.path + ".previous").rewrite(change)
      guard disk.path != path, let lock = try? disk.lock(replacing: nil) else { continue }
      disk.rewrite(change)
      lock.release(marksUse: false)
    }
  }

  /// Makes one change to the other windows' files and another to each place, and waits for the disk.
  ///
  /// - Parameter editPlace: Changes a place's stack, and returns false if the place is to be deleted.
  package func rewriteOthers(
    windows editWindow: (SavedWindow) -> Void, places editPlace: (Place, SavedStack) -> Bool
  ) {
    Self.writer.sync {
      rewriteOtherWindows(editWindow)
      places.rewrite(editPlace)
    }
  }

  /// Removes texts that have been sent from the places that still have them as drafts.
  package func forgetInPlaces(_ texts: [String]) {
    Self.writer.async { [places] in
      places.rewrite(onlyWithText: true) { _, stack in
        stack.visit {
          if $0.screen.state.ownTexts().contains(where: texts.contains) { $0.screen.forgetOwnInput() }
        }
        return true
      }
    }
  }
}

extension DiskFile {
  /// Changes the state in the file, and keeps its time, by which the window that was left last is found.
  fileprivate func rewrite(_ change: (SavedWindow) -> Void) {
    guard let old = try? status(), let window = try? read().map(SavedWindow.init(decoding:)),
      let before = try? window.encoded()
    else { return }
    change(window)
    guard let after = try? window.encoded(), after != before else { return }
    try? write(after, keepingPrevious: false)
    utimensat(AT_FDCWD, path, [old.st_atim, old.st_mtim], 0)
  }
}
