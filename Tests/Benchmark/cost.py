"""The time and the peak memory of one whole process."""

import subprocess
import time
from dataclasses import dataclass
from tempfile import NamedTemporaryFile


@dataclass(frozen=True)
class Cost:
    milliseconds: float
    megabytes: float
    status: int
    messages: str


def cost(command: list[str], *, check: bool = True) -> Cost:
    # A child of this process would start with this process's peak; GNU time's is small.
    with NamedTemporaryFile("r") as peak:
        timed = ["time", "--quiet", "--format=%M", f"--output={peak.name}", *command]
        start = time.perf_counter()
        run = subprocess.run(
            timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=False
        )
        milliseconds = (time.perf_counter() - start) * 1000
        if check and run.returncode != 0:
            raise RuntimeError(f"{command} failed: {run.stderr}")
        return Cost(milliseconds, int(peak.read()) * 1024 / 1e6, run.returncode, run.stderr)
