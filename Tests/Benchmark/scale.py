"""Ten times the text may take twelve times the time and memory."""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from .commands import CORE_EFFECTS, font_file, prose
from .cost import Cost, cost
from .report import Ratio

SMALL, LARGE = 10_000, 100_000
LIMIT = 12
BUDGET_MEGABYTES = 1000
RUNS = 3


def measure() -> Iterator[Ratio]:
    peaks = {}
    # Every jolt of `quake` is a key, so it meets the limit on keys first.
    for effect in (effect for effect in CORE_EFFECTS if effect != "quake"):
        # In turn, so that both meet the same load.
        pairs = [(_render(effect, SMALL), _render(effect, LARGE)) for _ in range(RUNS)]
        small, large = sorted(pairs, key=_growth)[RUNS // 2]
        name, against = f"{effect}, {LARGE:,} characters", f"{SMALL:,}"
        yield Ratio(name, large.milliseconds, against, small.milliseconds, "ms", LIMIT)
        yield Ratio(name, large.megabytes, against, small.megabytes, "MB", LIMIT)
        peaks[effect] = large.megabytes
    effect = max(peaks, key=lambda effect: peaks[effect])
    yield Ratio(f"most memory: {effect}", peaks[effect], "the budget", BUDGET_MEGABYTES, "MB", 1)


def _growth(pair: tuple[Cost, Cost]) -> float:
    return pair[1].milliseconds / pair[0].milliseconds


def _render(effect: str, characters: int) -> Cost:
    with TemporaryDirectory() as folder:
        text = Path(folder, "text.txt")
        text.write_text(prose(characters))
        options = ["--text-file", str(text), "--font", font_file(), "--effect", effect]
        return cost([os.environ["KINETYPE"], "render", *options])
