"""However briefly an outline is written, it is the font's own, and it is written once."""

from collections import Counter
from xml.etree import ElementTree

import pytest
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont
from running import DEJAVU, SVG, output

INTER = "/usr/share/fonts/opentype/inter/Inter-Regular.otf"
TEXT = "Sphinx&@8g,judge%myvow"


class Edges(BasePen):
    """Every segment of an outline, with the line that a fill closes each contour by."""

    def __init__(self, glyphs=None):
        super().__init__(glyphs)
        self.edges = []

    def _moveTo(self, point):
        self.start = point

    def _add(self, *points):
        if set(points) != {self._getCurrentPoint()}:
            self.edges.append((self._getCurrentPoint(), *points))

    _lineTo = _qCurveToOne = _curveToOne = _add

    def _closePath(self):
        self._add(self.start)

    _endPath = _closePath

    def shape(self, flip):
        points = [(x, y * flip) for edge in self.edges for x, y in edge]
        left, top = map(min, zip(*points, strict=True))
        return frozenset(tuple((x - left, y * flip - top) for x, y in edge) for edge in self.edges)


def outlines_of(font, text):
    file = TTFont(font)
    glyphs, names = file.getGlyphSet(), file.getBestCmap()
    for character in set(text):
        pen = Edges(glyphs)
        glyphs[names[ord(character)]].draw(pen)
        yield pen.shape(-1)


@pytest.mark.parametrize("font", [DEJAVU, INTER])
@pytest.mark.parametrize("format", ["css", "smil"])
@pytest.mark.parametrize("effect", ["none", "wave", "reveal", "blur-bounce", "pop"])
def test_each_outline_is_exact_and_written_once(font, format, effect):
    options = ["--font", font, "--feature", "-calt", "--effect", effect, "--format", format]
    written = Counter()
    for path in ElementTree.fromstring(output("render", TEXT, *options)).iter(SVG + "path"):
        pen = Edges()
        parse_path(path.get("d"), pen)
        written[pen.shape(1)] += 1
    assert written == Counter(outlines_of(font, TEXT))


def test_a_stroked_glyph_keeps_its_contours_closed():
    paths = ElementTree.fromstring(output("render", "Lo", "--effect", "draw")).iter(SVG + "path")
    assert [path.get("d").count("z") for path in paths] == [1, 2]
