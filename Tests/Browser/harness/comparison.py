"""Compares what a browser draws with what it should draw."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops

from .browser import Browser
from .likeness import difference
from .sheet import Embedding, Picture, photograph

_EVIDENCE = Path(__file__).parents[3] / ".build/browser-failures"


@dataclass(frozen=True)
class Claim:
    """That `actual` looks like `expected`."""

    name: str
    actual: Picture
    expected: Picture


def plays_like(
    name: str, animated: str, stills: Mapping[float, str], embedding: Embedding = Embedding.INLINE
) -> list[Claim]:
    """Claims that the `animated` SVG, stopped at each moment, looks like that moment's still."""
    return [
        Claim(f"{name} at {moment} s", Picture(animated, moment, embedding), Picture(still))
        for moment, still in stills.items()
    ]


def verify(
    browser: Browser, claims: Iterable[Claim], *, style: str = "", policy: str | None = None
) -> None:
    """Fails with every claim that is false. Pass them all at once: they share screenshots."""
    claims = list(claims)
    pictures = [claim.actual for claim in claims] + [claim.expected for claim in claims]
    judge(browser, claims, photograph(browser, pictures, style=style, policy=policy))


def judge(browser: Browser, claims: list[Claim], photos: Mapping[Picture, Image.Image]) -> None:
    """Like `verify`, for photographs that are already taken."""
    assert claims, "nothing to compare"
    faults = []
    for claim in claims:
        actual, expected = photos[claim.actual], photos[claim.expected]
        if fault := difference(actual, expected):
            faults.append(f"{claim.name} {fault}")
            _keep_evidence(f"{browser.engine} {claim.name}", actual, expected)
    summary = f"{len(faults)} of {len(claims)} pictures are wrong; see {_EVIDENCE}"
    assert not faults, "\n".join([summary, *faults])


def _keep_evidence(name: str, actual: Image.Image, expected: Image.Image) -> None:
    """Saves the actual picture, the expected one and their difference, side by side."""
    panels = [actual, expected, ImageChops.invert(ImageChops.difference(actual, expected))]
    width, height = max(actual.width, expected.width), max(actual.height, expected.height)
    strip = Image.new("RGB", (width * len(panels), height), "white")
    for index, panel in enumerate(panels):
        strip.paste(panel, (index * width, 0))
    _EVIDENCE.mkdir(parents=True, exist_ok=True)
    strip.save(_EVIDENCE / (re.sub(r"[^\w.]+", "-", name) + ".png"))
