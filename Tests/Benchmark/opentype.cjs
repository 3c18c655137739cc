// Writes a text's still outlines as an SVG: opentype.cjs FONT SIZE TEXT.
const { readFileSync } = require("node:fs");
const opentype = require("opentype.js");

const [file, size, text] = process.argv.slice(2);
const bytes = readFileSync(file);
const font = opentype.parse(bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length));
const path = font.getPath(text, 0, Number(size), Number(size));
process.stdout.write(`<svg xmlns="http://www.w3.org/2000/svg">${path.toSVG(2)}</svg>\n`);
