# Gives _includes/kinetype.html a scene's entry in the manifest, with its SVG.
require "erb"
require "json"

module KinetypeFilter
  def kinetype_scene(name)
    folder = File.join(@context.registers[:site].source, "assets", "motion")
    manifest = File.join(folder, "manifest.json")
    scene = File.exist?(manifest) && JSON.parse(File.read(manifest, encoding: "UTF-8"))["scenes"][name]
    raise "there is no scene '#{name}'; run: kinetype build motion -o assets/motion" unless scene

    # Markdown would read a blank line as the end of the markup, and a bar as a table.
    scene.merge(
      "svg" => File.read(File.join(folder, scene["file"]), encoding: "UTF-8").chomp.gsub("\n", "&#10;"),
      "alt" => ERB::Util.html_escape(scene["text"]).gsub(/[\n|]/) { |character| "&##{character.ord};" },
      "path" => scene["file"].split("/").map { |part| ERB::Util.url_encode(part) }.join("/")
    )
  end
end

Liquid::Template.register_filter(KinetypeFilter)
