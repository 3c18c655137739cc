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
  system("CMarkdown", pkgConfig: "libcmark-gfm", apt: "libcmark-gfm-extensions-dev", brew: "cmark-gfm"),
  system("CICU", pkgConfig: "icu-uc", apt: "libicu-dev", brew: "icu4c"),
  // ICU renames its functions with macros, which Swift cannot call.
  .target(name: "CUnicode", dependencies: ["CICU"], path: "Sources/System/CUnicode"),
]

let effects: [String] = [
  "reveal", "blur-in", "rise", "pop", "drop", "flip", "slide", "zoom", "swing", "gather", "wipe", "draw",
  "scramble", "typewriter", "terminal", "line-by-line", "fade", "wave", "ripple", "jelly", "pulse", "bounce",
  "blur-bounce", "float", "quake", "breathe", "shimmer", "rainbow", "aurora", "neon", "glitch", "highlight",
  "underline", "zebra", "fading", "boxed",
]
let templates: [String] =
  effects.map { "effects/\($0).yaml" } + [
    "pages/gallery.html", "pages/preview.html", "pages/handoff.html", "pages/player.js",
    "scenes/hero.yaml", "scenes/banner.yaml", "sites/kinetype.js", "sites/hugo.html",
    "sites/jekyll.html", "sites/jekyll.rb", "sites/eleventy.cjs", "sites/workflow.yml",
  ]

let package = Package(
  name: "Kinetype",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "Kinetype", targets: ["Kinetype"]),
    .executable(name: "kinetype", targets: ["KinetypeCLI"]),
    .plugin(name: "KinetypePlugin", targets: ["KinetypePlugin"]),
  ],
  targets: cLibraries + [
    .target(name: "KinetypeTemplates", path: "Templates", resources: templates.map { .embedInCode($0) }),
    .target(
      name: "Kinetype", dependencies: cLibraries.map { .target(name: $0.name) } + ["KinetypeTemplates"]),
    .target(name: "KinetypeSite", dependencies: ["Kinetype", "KinetypeTemplates"]),
    .target(name: "KinetypeHandoff", dependencies: ["Kinetype", "KinetypeSite", "KinetypeTemplates"]),
    .executableTarget(name: "KinetypeCLI", dependencies: ["Kinetype", "KinetypeSite", "KinetypeHandoff"]),
    .plugin(
      name: "KinetypePlugin",
      capability: .command(
        intent: .custom(verb: "kinetype", description: "Turn scene files into animated SVGs"),
        permissions: [.writeToPackageDirectory(reason: "to write the pictures")]),
      dependencies: ["KinetypeCLI"]),
    .target(name: "Specimens", dependencies: ["Kinetype"], path: "Tests/Specimens"),
    .executableTarget(name: "specimen", dependencies: ["Specimens"], path: "Tests/SpecimenCLI"),
    .executableTarget(
      name: "fuzz", dependencies: ["Kinetype", "KinetypeSite", "KinetypeHandoff"], path: "Tests/Fuzz"),
    .testTarget(name: "KinetypeTests", dependencies: ["Kinetype", "Specimens"]),
  ]
)
