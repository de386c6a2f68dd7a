import Glibc
import Terminal

/// Carries out `--watch`: builds when the sources have changed, and has the new binary take over.
@MainActor
struct Watcher {
  /// Sources count as saved once they have stayed the same for this long, so that quick saves make one build.
  private static let pause: Duration = .milliseconds(250)

  private let package: SourcePackage? = SourcePackage(ofBinary: Restart.binaryPath)
  private let flags: LaunchFlags

  init(_ flags: LaunchFlags) {
    self.flags = flags
    Restart.prepareRetreat()
  }

  /// Why there can be no watching, if there cannot.
  var obstacle: String? {
    let folders: [Substring] = getenv("PATH").map { String(cString: $0) }?.split(separator: ":") ?? []
    if !LaunchFlags.isDebugBuild { return "this is not a debug build" }
    if flags.savesNothing { return "with --no-save a new build would lose your place" }
    if package == nil { return "this binary is in no package's build folder" }
    return folders.contains { access("\($0)/swift", X_OK) == 0 } ? nil : "there is no swift on the PATH"
  }

  /// Watches until a build has made a new binary, and returns the fingerprint of its sources.
  ///
  /// - Parameter isBusy: Whether the terminal is lent out, so that a restart must wait.
  func newBuild(for window: Window, isBusy: () -> Bool) async -> String? {
    guard obstacle == nil, let package else {
      window.announce("Not watching, since \(obstacle ?? "")", isProblem: true)
      return nil
    }
    if let output = Restart.crashOutput {
      window.report(
        "The new build crashed, so the last one runs on",
        output.isEmpty ? "Any message shows when you quit." : output)
    }
    var (built, seen) = (Restart.builtSources ?? package.fingerprint, "")
    var isReady: Bool = false
    while (try? await Task.sleep(for: isReady ? .milliseconds(10) : Self.pause)) != nil {
      let isSteady: Bool = exchange(&seen, with: package.fingerprint) == seen
      if seen == built, isReady, !isBusy() { return built }
      guard seen != built else { continue }
      isReady = false
      guard isSteady else { continue }
      built = seen
      isReady = await build(package, for: window)
    }
    return nil
  }

  /// Returns whether there is a new binary to run.
  private func build(_ package: SourcePackage, for window: Window) async -> Bool {
    let errors: String?
    window.announce("Building…")
    do { errors = try await package.build() } catch { errors = error.description }
    window.report("The build failed, so the last one runs on", errors)
    return errors == nil && Restart.hasNewBinary
  }
}
