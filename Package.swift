// swift-tools-version: 6.0
import PackageDescription

func system(_ name: String, pkgConfig: String, apt: String, brew: String) -> Target {
  .systemLibrary(
    name: name, path: "Sources/System/\(name)", pkgConfig: pkgConfig,
    providers: [.apt([apt]), .brew([brew])])
}

let cLibraries: [Target] = [
  system("CFreeType", pkgConfig: "freetype2", apt: "libfreetype-dev", brew: "freetype"),
  system("CHarfBuzz", pkgConfig: "harfbuzz", apt: "libharfbuzz-dev", brew: "harfbuzz"),
  system("CFontconfig", pkgConfig: "fontconfig", apt: "libfontconfig-dev", brew: "fontconfig"),
  system("CYAML", pkgConfig: "yaml-0.1", apt: "libyaml-dev", brew: "libyaml"),
  system("CICU", pkgConfig: "icu-uc", apt: "libicu-dev", brew: "icu4c"),
  // ICU renames its functions with macros, which Swift cannot call.
  .target(name: "CUnicode", dependencies: ["CICU"], path: "Sources/System/CUnicode"),
]

let package = Package(
  name: "Kinetype",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "Kinetype", targets: ["Kinetype"])
  ],
  targets: cLibraries + [
    .target(name: "Kinetype", dependencies: cLibraries.map { .target(name: $0.name) }),
    .testTarget(name: "KinetypeTests", dependencies: ["Kinetype"]),
  ]
)
