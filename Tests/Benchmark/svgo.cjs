// Optimises a JSON array of SVGs, from standard input to standard output.
const { readFileSync } = require("node:fs");
const { optimize } = require("svgo");

// These judge an element by its attributes alone, so they drop or regroup what an animation moves,
// or give ids that clash when two pictures are inline on one page.
const overrides = {
  cleanupIds: false,
  collapseGroups: false,
  inlineStyles: false,
  mergePaths: false,
  moveElemsAttrsToGroup: false,
  moveGroupAttrsToElems: false,
  removeHiddenElems: false,
  removeUselessStrokeAndFill: false,
};
const config = { multipass: true, plugins: [{ name: "preset-default", params: { overrides } }] };
const pictures = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(pictures.map((svg) => optimize(svg, config).data)));
