// swift-tools-version: 6.2
import PackageDescription

/// A release binary carries Swift's runtime, so that it runs without a toolchain.
///
/// The default linker would warn about a `mktemp` call inside Foundation; the toolchain's lld does not.
let staticRuntime: LinkerSetting = .unsafeFlags(
  [
    "-static-stdlib", "-use-ld=lld", "-l_FoundationCShims", "-l_FoundationCollections",
    "-lswiftSynchronization",
  ],
  .when(platforms: [.linux], configuration: .release))

let package: Package = Package(
  name: "crumbs",
  products: [
    .executable(name: "crumbs", targets: ["crumbs"]),
    .library(name: "Navigation", targets: ["Navigation"]),
    .library(name: "TerminalUI", targets: ["TerminalUI"]),
    .library(name: "TerminalUITesting", targets: ["TerminalUITesting"]),
    .library(name: "SwiftUICompatibility", targets: ["SwiftUICompatibility"]),
    .library(name: "SwiftUI", targets: ["SwiftUI", "Combine"]),
  ],
  targets: [
    // No `pkgConfig`: ncursesw's flags make every build warn, in dependent packages too.
    .systemLibrary(name: "CNcurses", providers: [.apt(["libncurses-dev"])]),
    .target(name: "PlainFormats"),
    .target(name: "CLocks"),
    .target(name: "Navigation", dependencies: ["CLocks"]),
    .target(name: "CSpawn"),
    .target(name: "Terminal", dependencies: ["CNcurses", "CSpawn"]),
    .target(name: "TerminalUI", dependencies: ["Navigation", "PlainFormats", "Terminal"]),
    .target(name: "TerminalUITesting", dependencies: ["TerminalUI"]),
    .target(name: "SwiftUICompatibility", dependencies: ["TerminalUI"]),
    .target(name: "SwiftUI", dependencies: ["SwiftUICompatibility"]),
    .target(name: "Combine", dependencies: ["SwiftUICompatibility"]),
    .target(name: "CResources"),
    .target(name: "Catalog", dependencies: ["CResources", "PlainFormats"]),
    .target(name: "CrumbsApp", dependencies: ["Catalog", "PlainFormats", "TerminalUI"]),
    .executableTarget(name: "crumbs", dependencies: ["CrumbsApp"], linkerSettings: [staticRuntime]),

    .target(name: "TestSupport", path: "Tests/TestSupport"),
    .target(name: "PilotSteps", dependencies: ["TerminalUITesting"], path: "Tests/PilotSteps"),
    .testTarget(name: "NavigationTests", dependencies: ["Navigation", "TestSupport"], exclude: ["Fixtures"]),
    .testTarget(name: "TerminalTests", dependencies: ["Terminal", "TestSupport"]),
    .testTarget(
      name: "TerminalUITests", dependencies: ["PilotSteps", "TerminalUITesting", "TestSupport"],
      exclude: ["Fixtures"]),
    .testTarget(name: "TerminalUITestingTests", dependencies: ["TerminalUITesting", "TestSupport"]),
    .testTarget(name: "CompatibilityTests", dependencies: ["SwiftUICompatibility", "TerminalUITesting"]),
    .testTarget(
      name: "SwiftUITests",
      dependencies: ["SwiftUI", "Combine", "Terminal", "TerminalUITesting", "TestSupport"]),
    .testTarget(name: "CatalogTests", dependencies: ["Catalog", "TestSupport"]),
    .testTarget(
      name: "CrumbsAppTests", dependencies: ["CrumbsApp", "PilotSteps", "TerminalUITesting", "TestSupport"]),
    .testTarget(name: "EndToEndTests", dependencies: ["crumbs", "TestSupport"], exclude: ["Fixtures"]),
  ]
)
