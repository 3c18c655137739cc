"""The shortest exact path data of a font's glyphs, worked out with fontTools alone.

Coordinates are in font units. Each segment is absolute or relative, with or without a shorthand,
whichever makes the whole shortest. Contours keep their starting points and directions.
"""

import json
from collections.abc import Iterable, Iterator, Sequence

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from .commands import output

Point = tuple[float, float]
Segment = tuple[str, list[Point]]
Spelling = tuple[str, list[float]]


def shaped_glyphs(font: str, text: str) -> list[int]:
    command = ["hb-shape", "--no-glyph-names", "--output-format=json", font, text]
    return [glyph["g"] for glyph in json.loads(output(command))]


def shortest_path_data(font: str, glyphs: Iterable[int]) -> Iterator[str]:
    with TTFont(font) as face:
        outlines = face.getGlyphSet()
        for glyph in glyphs:
            pen = _SegmentPen(outlines)
            outlines[face.getGlyphName(glyph)].draw(pen)
            yield _shortest(pen.segments)


class _SegmentPen(BasePen):  # type: ignore[misc]
    def __init__(self, outlines: object) -> None:
        super().__init__(outlines)
        self.segments: list[Segment] = []
        self.start: Point = (0, 0)

    def _moveTo(self, point: Point) -> None:
        self.segments.append(("M", [point]))
        self.start = point

    def _lineTo(self, point: Point) -> None:
        self.segments.append(("L", [point]))

    def _qCurveToOne(self, *points: Point) -> None:
        self.segments.append(("Q", list(points)))

    def _curveToOne(self, *points: Point) -> None:
        self.segments.append(("C", list(points)))

    def _closePath(self) -> None:
        if self.segments[-1] == ("L", [self.start]):
            self.segments.pop()
        self.segments.append(("Z", [self.start]))


def _shortest(segments: Sequence[Segment]) -> str:
    # What a segment costs depends only on the last command and the last number before it.
    best = {("", ""): ""}
    previous: Segment = ("M", [(0, 0)])
    for segment in segments:
        following: dict[tuple[str, str], str] = {}
        for (command, last), text in best.items():
            for letter, values in _spellings(segment, previous):
                implied = {"M": "L", "m": "l"}.get(command, command)
                added, number = ("", last) if letter == implied else (letter, "")
                for value in map(_number, values):
                    is_apart = not number or value[0] == "-" or (value[0] == "." and "." in number)
                    added, number = added + ("" if is_apart else " ") + value, value
                known = following.get((letter, number))
                if known is None or len(text + added) < len(known):
                    following[letter, number] = text + added
        best, previous = following, segment
    return min(best.values(), key=len)


def _spellings(segment: Segment, previous: Segment) -> Iterator[Spelling]:
    (verb, points), (x, y) = segment, previous[1][-1]
    if verb == "Z":
        yield "z", []
        return
    forms = [(verb, points)]
    if verb in "QC":
        handle = previous[1][-2] if previous[0] == verb else (x, y)
        if points[0] == (2 * x - handle[0], 2 * y - handle[1]):
            forms.append(("T" if verb == "Q" else "S", points[1:]))
    for letter, kept in forms:
        yield letter, [value for point in kept for value in point]
        yield letter.lower(), [value for point in kept for value in (point[0] - x, point[1] - y)]
    if verb == "L" and points[0][1] == y:
        yield from [("H", [points[0][0]]), ("h", [points[0][0] - x])]
    if verb == "L" and points[0][0] == x:
        yield from [("V", [points[0][1]]), ("v", [points[0][1] - y])]


def _number(value: float) -> str:
    digits = f"{abs(value):.10g}"
    return ("-" if value < 0 else "") + (digits.removeprefix("0") or "0")
