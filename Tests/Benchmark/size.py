"""Gzipped size: plain text against `hb-view`, and each effect against plain text."""

import gzip
from collections.abc import Iterator

from .commands import CORE_EFFECTS, hb_view, kinetype, output
from .report import Ratio

PLAIN_LIMIT = 0.5
EFFECT_LIMIT = 1.4
# Random steps are noise, which no encoding makes small.
UNLIMITED_EFFECTS = {"quake"}


def measure() -> Iterator[Ratio]:
    plain = _gzipped_size(kinetype("none"))
    yield Ratio("none", plain, "hb-view", _gzipped_size(hb_view()), "B", PLAIN_LIMIT)
    for effect in CORE_EFFECTS:
        limit = None if effect in UNLIMITED_EFFECTS else EFFECT_LIMIT
        yield Ratio(effect, _gzipped_size(kinetype(effect)), "none", plain, "B", limit)


def _gzipped_size(command: list[str]) -> int:
    return len(gzip.compress(output(command)))
