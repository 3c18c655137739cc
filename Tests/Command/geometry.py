"""Where a still SVG puts its glyphs, read without any of Kinetype's code."""

import re
from xml.etree import ElementTree

import numpy as np

CORE_EFFECTS = (
    *("zebra", "fading", "boxed", "wave", "quake", "pulse", "bounce", "blur-bounce"),
    *("float", "fade", "reveal", "typewriter", "line-by-line"),
)
# The corners of an em, in font units: a glyph that is turned or scaled wrongly moves them.
PROBES = np.array([[0, 0, 1], [1000, -1400, 1]]).T


def affine(a, b, c, d, x, y):
    return np.array([[a, c, x], [b, d, y], [0, 0, 1]], dtype=float)


def transform(element):
    name, _, rest = element.get("transform", "scale(1)").partition("(")
    v = [float(word) for word in re.split("[ ,]", rest.rstrip(")"))]
    if name == "translate":
        return affine(1, 0, 0, 1, v[0], v[-1] if len(v) > 1 else 0)
    return affine(v[0], 0, 0, v[-1], 0, 0) if name == "scale" else affine(*v)


def glyphs(svg):
    """The probes' places, the opacity and the blur of each glyph that shows, in painting order."""
    root = ElementTree.fromstring(svg)
    named = {element.get("id"): element for element in root.iter()}

    def visit(element, matrix, opacity, blur):
        matrix = matrix @ transform(element)
        opacity *= float(element.get("opacity", 1)) * float(element.get("fill-opacity", 1))
        if reference := element.get("filter"):
            blur = float(named[reference[5:-1]][0].get("stdDeviation"))
        if element.tag.endswith("use"):
            place = affine(1, 0, 0, 1, element.get("x", 0), element.get("y", 0))
            outline = transform(named[element.get("href")[1:]])
            yield (matrix @ place @ outline @ PROBES)[:2].T, opacity, blur
        elif not element.tag.endswith("defs"):
            for child in element:
                yield from visit(child, matrix, opacity, blur)

    return list(visit(root, np.identity(3), 1, 0))


def assert_alike(actual, expected, note):
    """Within the default tolerance. A glyph that is all but invisible may be left out of either."""
    actual, expected = list(actual), list(expected)
    while actual or expected:
        if actual and expected and np.hypot(*(actual[0][0] - expected[0][0]).T).max() <= 0.25:
            (_, opacity, blur), (_, true_opacity, true_blur) = actual.pop(0), expected.pop(0)
            assert abs(opacity - true_opacity) <= 0.0105, note
            assert abs(blur - true_blur) <= 0.25, note
        else:
            faint = [side for side in (actual, expected) if side and side[0][1] <= 0.0105]
            assert faint, (note, actual[:1], expected[:1])
            faint[0].pop(0)
