"""The two commands under comparison, given the same text, font file and size."""

import gzip
import os
import subprocess
from functools import cache

PANGRAM = "The quick brown fox jumps over the lazy dog"
FONT_FAMILY = "DejaVu Sans"
FONT_FAMILIES = (FONT_FAMILY, "Inter")
FONT_SIZE = 48
FORMATS = ("css", "smil")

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


def kinetype(
    effect: str, *options: str, family: str = FONT_FAMILY, verb: str = "render", text: str = PANGRAM
) -> list[str]:
    font = ["--font", font_file(family), "--size", str(FONT_SIZE)]
    return [os.environ["KINETYPE"], verb, text, *font, "--effect", effect, *options]


def hb_view(family: str = FONT_FAMILY) -> list[str]:
    return ["hb-view", "-O", "svg", f"--font-size={FONT_SIZE}", font_file(family), PANGRAM]


def output(command: list[str], given: bytes | None = None) -> bytes:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


def gzipped_size(content: bytes) -> int:
    return len(gzip.compress(content))


def prose(characters: int) -> str:
    """Lines of the pangram."""
    line = PANGRAM + "\n"
    return (line * (characters // len(line) + 1))[: characters - 1] + "."


@cache
def font_file(family: str = FONT_FAMILY) -> str:
    found, path = (
        output(["fc-match", "--format=%{family[0]}\n%{file}", family]).decode().split("\n")
    )
    if found != family:
        raise RuntimeError(f"{family} is not installed; `make bench` installs it")
    return path
