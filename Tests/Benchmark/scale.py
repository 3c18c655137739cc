"""Ten times the text may take twelve times the time and memory."""

import os
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from .commands import CORE_EFFECTS, font_file, prose
from .cost import Cost, cost
from .report import Ratio

SMALL, LARGE = 10_000, 100_000
LIMIT = 12
BUDGET_MEGABYTES = 1000
RUNS = 3
SMALL_RUNS_BETWEEN = 3


def measure() -> Iterator[Ratio]:
    peaks = {}
    # Every jolt of `quake` is a key, so it meets the limit on keys first.
    for effect in (effect for effect in CORE_EFFECTS if effect != "quake"):
        # A shared machine's speed drifts by the second, so short texts surround each long one.
        smalls, larges = [_render(effect, SMALL)], []
        for _ in range(RUNS):
            larges.append(_render(effect, LARGE))
            smalls += [_render(effect, SMALL) for _ in range(SMALL_RUNS_BETWEEN)]
        name, against = f"{effect}, {LARGE:,} characters", f"{SMALL:,}"
        large, small = (fmean(run.milliseconds for run in runs) for runs in (larges, smalls))
        yield Ratio(name, large, against, small, "ms", LIMIT)
        large, small = (max(run.megabytes for run in runs) for runs in (larges, smalls))
        yield Ratio(name, large, against, small, "MB", LIMIT)
        peaks[effect] = large
    effect = max(peaks, key=lambda effect: peaks[effect])
    yield Ratio(f"most memory: {effect}", peaks[effect], "the budget", BUDGET_MEGABYTES, "MB", 1)


def _render(effect: str, characters: int) -> Cost:
    with TemporaryDirectory() as folder:
        text = Path(folder, "text.txt")
        text.write_text(prose(characters))
        options = ["--text-file", str(text), "--font", font_file(), "--effect", effect]
        return cost([os.environ["KINETYPE"], "render", *options])
