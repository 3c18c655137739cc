"""The bytes that an SVG optimiser still finds to save: the worst case of the core effects."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from . import npm
from .commands import CORE_EFFECTS, FONT_FAMILIES, FORMATS, gzipped_size, kinetype, output
from .report import Ratio, Row

LIMIT = 0.03
SVGO = Path(__file__).with_name("svgo.cjs")
# The same care as in svgo.cjs. With fewer digits, scour would round the outlines' scale.
SCOUR = (
    "scour",
    "--quiet",
    "--indent=none",
    "--no-line-breaks",
    "--strip-xml-prolog",
    "--set-precision=8",
    "--disable-group-collapsing",
    "--keep-unreferenced-defs",
)


def measure() -> Iterator[Row]:
    svgo = npm.find("svgo")
    if svgo is None:
        yield npm.missing("saved by SVGO", "svgo")
    title, limit = (svgo.title, LIMIT) if svgo else ("scour, a stand-in", None)
    for format in FORMATS:
        pictures = {
            f"{effect} in {family}": output(kinetype(effect, "--format", format, family=family))
            for family in FONT_FAMILIES
            for effect in ("none", *CORE_EFFECTS)
        }
        optimised = (_svgo if svgo else _scour)(list(pictures.values()))
        for kind, size in (("raw", len), ("gzipped", gzipped_size)):
            row = f"saved by {title}: {format.upper()}, {kind}"
            savings = [
                Ratio(row, size(before) - size(after), name, size(before), "B", limit)
                for (name, before), after in zip(pictures.items(), optimised, strict=True)
            ]
            yield max(savings, key=lambda saving: saving.value / saving.baseline)


def _svgo(pictures: Sequence[bytes]) -> list[bytes]:
    given = json.dumps([picture.decode() for picture in pictures]).encode()
    return [picture.encode() for picture in json.loads(output(["node", str(SVGO)], given))]


def _scour(pictures: Sequence[bytes]) -> list[bytes]:
    return [output(list(SCOUR), picture) for picture in pictures]
