import Terminal

/// What the command line asks of an app that has no `main` of its own.
struct LaunchFlags {
  #if DEBUG
    static let isDebugBuild: Bool = true
  #else
    static let isDebugBuild: Bool = false
  #endif

  static let help: String =
    """
    Usage: \(StateDirectory.executableName) [options] [scheme://link]

      --fresh    start anew, and keep the saved state as a .previous file
      --no-save  reopen the last place, but do not save this one
    \(isDebugBuild ? "  --watch    rebuild and restart in place when a source file changes\n" : "")\
      --help     show this
    """

  let link: String?
  let isFresh: Bool
  let savesNothing: Bool
  let wantsHelp: Bool
  let watches: Bool

  init(_ arguments: [String]) {
    let flags: ArraySlice<String> = arguments.dropFirst().prefix { $0 != "--" }
    // A restart keeps the arguments, which the app may read too, but must not act on these two again.
    link = Restart.isUnderWay ? nil : arguments.dropFirst().first { $0.contains("://") }
    isFresh = flags.contains("--fresh") && !Restart.isUnderWay
    savesNothing = flags.contains("--no-save")
    wantsHelp = flags.contains("--help")
    watches = flags.contains("--watch")
  }
}
