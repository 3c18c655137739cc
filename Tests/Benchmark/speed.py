"""The time of the whole process, from its start to its exit, against `hb-view`."""

import json
import shlex
import subprocess
from collections.abc import Iterator
from tempfile import NamedTemporaryFile

from .commands import CORE_EFFECTS, hb_view, kinetype
from .report import Ratio

LIMIT = 3
RUNS = 50


def measure() -> Iterator[Ratio]:
    for effect in ("none", *CORE_EFFECTS):
        # The baseline is timed afresh for each effect, so that both meet the same load.
        ours, theirs = median_milliseconds(kinetype(effect), hb_view())
        yield Ratio(effect, ours, "hb-view", theirs, "ms", LIMIT)


def median_milliseconds(*commands: list[str]) -> list[float]:
    with NamedTemporaryFile(suffix=".json") as results:
        options = ["--shell=none", "--warmup=5", f"--runs={RUNS}", f"--export-json={results.name}"]
        hyperfine = ["hyperfine", *options, *map(shlex.join, commands)]
        run = subprocess.run(hyperfine, capture_output=True, text=True, check=False)
        if run.returncode != 0:
            raise RuntimeError(run.stderr)
        return [result["median"] * 1000 for result in json.load(results)["results"]]
