// swift-tools-version: 6.2
import PackageDescription

// A package of its own, because `swift package experimental-install` needs crumbs to be the only executable.
let package: Package = Package(
  name: "BenchmarkApp",
  dependencies: [.package(name: "crumbs", path: "../..")],
  targets: [
    .executableTarget(
      name: "BenchmarkApp", dependencies: [.product(name: "TerminalUI", package: "crumbs")], path: "Sources")
  ]
)
