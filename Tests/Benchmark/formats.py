"""The gzipped SVG against the same motion as Lottie with its player, and as an animated WebP."""

import io
import json
from collections.abc import Iterator

from PIL import Image

from . import npm
from .commands import gzipped_size, kinetype, output
from .report import Ratio, Row

EFFECTS = ("wave", "reveal")
PLAYER = "build/player/lottie.min.js"
FRAMES_A_SECOND = 30
# For a screen with two device pixels to the px.
ZOOM = 2


def measure() -> Iterator[Row]:
    player = npm.find("lottie-web")
    for effect in EFFECTS:
        svg = gzipped_size(output(kinetype(effect)))
        lottie = gzipped_size(output(kinetype(effect, "--format", "lottie")))
        yield Ratio(effect, svg, "Lottie alone", lottie, "B", None)
        if player:
            both = lottie + gzipped_size((player.folder / PLAYER).read_bytes())
            yield Ratio(effect, svg, f"Lottie with {player.title}", both, "B", None)
        else:
            yield npm.missing(f"{effect}, Lottie with its player", "lottie-web")
        name = f"WebP at {ZOOM}×, {FRAMES_A_SECOND} frames a second"
        yield Ratio(effect, svg, name, _webp_size(effect), "B", None)


def _webp_size(effect: str) -> int:
    """One run, or one cycle of a loop; lossy or lossless, whichever is smaller."""
    seconds = json.loads(output(kinetype(effect, "--json", verb="inspect")))["duration"]
    first, *rest = (
        _frame(effect, number / FRAMES_A_SECOND)
        for number in range(round(seconds * FRAMES_A_SECOND))
    )
    sizes = []
    for is_lossless in (False, True):
        file = io.BytesIO()
        pace = round(1000 / FRAMES_A_SECOND)
        first.save(
            file, "WEBP", save_all=True, append_images=rest, duration=pace, lossless=is_lossless
        )
        sizes.append(file.tell())
    return min(sizes)


def _frame(effect: str, seconds: float) -> Image.Image:
    still = output(kinetype(effect, "--at", f"{seconds:.4f}", verb="frame"))
    return Image.open(io.BytesIO(output(["rsvg-convert", f"--zoom={ZOOM}"], still)))
