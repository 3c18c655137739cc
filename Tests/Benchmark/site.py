"""A site's build: from nothing, with nothing changed, and at ten times the size."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from .commands import FONT_FAMILY, FONT_SIZE, PANGRAM, hb_view
from .cost import cost
from .report import Ratio
from .speed import median_milliseconds

SCENES = 1000
RUNS = 3
EFFECTS = ("reveal", "blur-in", "rise", "wave", "typewriter")


def measure(count: int = SCENES) -> Iterator[Ratio]:
    peer_runs = count * 3 // 10
    peer = median_milliseconds(hb_view())[0] * peer_runs
    fresh, again, _ = _measure_site(count)
    large, _, megabytes = _measure_site(10 * count)
    yield Ratio(f"{count:,} scenes", fresh, f"hb-view {peer_runs} times", peer, "ms", 1)
    yield Ratio("nothing changed", again, "the first build", fresh, "ms", 0.2)
    yield Ratio(f"{10 * count:,} scenes", large, f"{count:,} scenes", fresh, "ms", 12)
    yield Ratio(f"memory for {10 * count:,}", megabytes, "the budget", 300, "MB", 1)


def _measure_site(count: int) -> tuple[float, float, float]:
    """Median milliseconds of a first and a second build, and the most megabytes of any."""
    with TemporaryDirectory() as folder:
        source, output = Path(folder, "motion"), Path(folder, "out")
        source.mkdir()
        (source / "kinetype.yaml").write_text(f"font: {FONT_FAMILY}\nsize: {FONT_SIZE}\n")
        for number in range(count):
            effect = EFFECTS[number % len(EFFECTS)]
            scene = f"version: 1\ntext: {_headline(number)}\neffect: {effect}\n"
            (source / f"{number}.yaml").write_text(scene)
        build = [os.environ["KINETYPE"], "build", str(source), "-o", str(output)]
        first, second = [], []
        for _ in range(RUNS):
            shutil.rmtree(output, ignore_errors=True)
            first.append(cost(build))
            second.append(cost(build))
    return (
        median(run.milliseconds for run in first),
        median(run.milliseconds for run in second),
        max(run.megabytes for run in first + second),
    )


def _headline(number: int) -> str:
    """No two are alike, and all are as long as the text that `hb-view` draws, with a number."""
    words = PANGRAM.split()
    turn = number % len(words)
    return " ".join([*words[turn:], *words[:turn], str(number)])
