// Embeds scenes of `kinetype build motion -o public/motion`. In your configuration:
//   eleventyConfig.addPlugin(require("./kinetype.cjs"));
// In a page: {% kinetype "hero" %}, or {% kinetype "hero", "img" %}, or "view" or "hover" in place of "img".
const fs = require("node:fs");

const FOLDER = "public/motion";
const escape = (text) => text.replace(/[&<>"\n]/g, (character) => `&#${character.charCodeAt(0)};`);

module.exports = function (eleventyConfig) {
  eleventyConfig.addPassthroughCopy({ [FOLDER]: "motion", "public/kinetype.js": "kinetype.js" });
  eleventyConfig.addWatchTarget(FOLDER);
  eleventyConfig.addShortcode("kinetype", (name, how) => {
    const manifest = `${FOLDER}/manifest.json`;
    const scene = fs.existsSync(manifest) && JSON.parse(fs.readFileSync(manifest, "utf8")).scenes[name];
    if (!scene?.file) throw new Error(`there is no scene "${name}"; run: kinetype build motion -o ${FOLDER}`);
    if (how === "img") {
      const source = `/motion/${scene.file.split("/").map(encodeURIComponent).join("/")}`;
      return `<img src="${source}" alt="${escape(scene.text)}" width="${scene.width}" height="${scene.height}">`;
    }
    // In a div, and on one line, Markdown leaves the markup alone.
    const svg = fs.readFileSync(`${FOLDER}/${scene.file}`, "utf8").trimEnd().replaceAll("\n", "&#10;");
    if (!how) return `<div class="kinetype">${svg}</div>`;
    return `<div class="kinetype" data-kinetype="${escape(how)}">${svg}</div><script defer src="/kinetype.js"></script>`;
  });
};
