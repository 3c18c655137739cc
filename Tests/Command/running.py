"""Runs the `kinetype` binary that the KINETYPE environment variable names."""

import os
import subprocess
from pathlib import Path
from typing import Any

REPOSITORY = Path(__file__).resolve().parents[2]
DEJAVU = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
SVG = "{http://www.w3.org/2000/svg}"


def run(*arguments: str, stdin: str = "", **options: Any) -> subprocess.CompletedProcess[str]:
    command = [os.environ["KINETYPE"], *arguments]
    return subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", timeout=120, **options
    )


def output(*arguments: str, **options: Any) -> str:
    """The standard output of a call that must succeed."""
    result = run(*arguments, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def refusal(*arguments: str, status: int = 1, **options: Any) -> str:
    """The one line of a call that must fail."""
    result = run(*arguments, **options)
    assert (result.returncode, result.stdout) == (status, ""), result.stderr
    [line] = result.stderr.splitlines()
    assert line.startswith("kinetype: ")
    return line


def effect_file(body: str, name: str = "own.yaml") -> str:
    Path(name).write_text("version: 1\n" + body, encoding="utf-8")
    return name
