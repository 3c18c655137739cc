import Kinetype
import KinetypeTemplates

/// The files that join Kinetype to a site generator.
package enum SiteTemplate: String, CaseIterable, Sendable {
  case hugo, jekyll, eleventy, github

  private var files: [(path: String, template: Templates.File)] {
    let scene = ("motion/hero.yaml", Templates.Sites.hero)
    return switch self {
    case .hugo:
      [
        scene, ("layouts/shortcodes/kinetype.html", Templates.Sites.hugo),
        ("static/kinetype.js", Templates.Sites.script),
      ]
    case .jekyll:
      [
        scene, ("_includes/kinetype.html", Templates.Sites.jekyll),
        ("_plugins/kinetype.rb", Templates.Sites.jekyllPlugin),
        ("assets/kinetype.js", Templates.Sites.script),
      ]
    case .eleventy:
      [scene, ("kinetype.cjs", Templates.Sites.eleventy), ("public/kinetype.js", Templates.Sites.script)]
    case .github:
      [
        ("motion/banner.yaml", Templates.Sites.banner),
        (".github/workflows/kinetype.yml", Templates.Sites.workflow),
      ]
    }
  }

  package var nextSteps: String {
    switch self {
    case .hugo:
      "Run 'kinetype build motion -o static/motion' before hugo, and write {{< kinetype \"hero\" >}} in a page."
    case .jekyll:
      "Run 'kinetype build motion -o assets/motion' before jekyll, and write {% include kinetype.html name=\"hero\" %} in a page."
    case .eleventy:
      "Add the plugin kinetype.cjs to your configuration, run 'kinetype build motion -o public/motion' before eleventy, and write {% kinetype \"hero\" %} in a page."
    case .github:
      "Set the repository variable KINETYPE_REPOSITORY as the workflow says, and write ![](.github/motion/banner.svg) in the README."
    }
  }

  /// Writes the files that are not there yet, and says what became of each.
  package func write(into folder: String) throws -> [String] {
    try files.map { path, template in
      let target = folder == "." ? path : Paths.join(folder, path)
      guard !Paths.exists(target) else { return "kept \(target)" }
      try OutputFile.makeFolder(Paths.folder(of: target))
      try OutputFile.write(template.text, to: target)
      return "wrote \(target)"
    }
  }
}
