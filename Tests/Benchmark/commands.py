"""The two commands under comparison, given the same text, font file and size."""

import os
import subprocess
from functools import cache

PANGRAM = "The quick brown fox jumps over the lazy dog"
FONT_FAMILY = "DejaVu Sans"
FONT_SIZE = 48

CORE_EFFECTS = (
    "zebra",
    "fading",
    "boxed",
    "wave",
    "quake",
    "pulse",
    "bounce",
    "blur-bounce",
    "float",
    "fade",
    "reveal",
    "typewriter",
    "line-by-line",
)


def kinetype(effect: str) -> list[str]:
    options = ["--font", _font_file(), "--size", str(FONT_SIZE), "--effect", effect]
    return [os.environ["KINETYPE"], "render", PANGRAM, *options]


def hb_view() -> list[str]:
    return ["hb-view", "-O", "svg", f"--font-size={FONT_SIZE}", _font_file(), PANGRAM]


def output(command: list[str]) -> bytes:
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


@cache
def _font_file() -> str:
    return output(["fc-match", "--format=%{file}", FONT_FAMILY]).decode()
