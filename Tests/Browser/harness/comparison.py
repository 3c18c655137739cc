"""Compares what a browser draws with what it should draw."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from PIL import Image, ImageChops

from .browser import Browser
from .likeness import difference
from .sheet import Embedding, Picture, photograph

_EVIDENCE = Path(__file__).parents[3] / ".build/browser-failures"
_BLUR_TOLERANCE = 0.25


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
    found = faults(browser, claims, photos)
    for claim in found:
        name = f"{browser.engine} {claim.name}"
        _keep_evidence(name, photos[claim.actual], photos[claim.expected])
    summary = f"{len(found)} of {len(claims)} pictures are wrong; see {_EVIDENCE}"
    assert not found, "\n".join([summary, *(f"{claim.name} {found[claim]}" for claim in found)])


def faults(
    browser: Browser, claims: list[Claim], photos: Mapping[Picture, Image.Image]
) -> dict[Claim, str]:
    """What is wrong with each false claim. This may load other pages."""
    # Engines blur with boxes of whole pixels, so 0.25 px more is drawn as anything from no more to
    # 0.8 px more. Only the engine can say what the tolerance looks like.
    doubtful = {
        claim: [_reblurred(claim.expected, sign * _BLUR_TOLERANCE) for sign in (-1, 1)]
        for claim in claims
        if difference(photos[claim.actual], photos[claim.expected])
    }
    bounds = photograph(browser, [picture for pair in doubtful.values() for picture in pair])
    found = {}
    for claim, (less, more) in doubtful.items():
        actual, expected = photos[claim.actual], photos[claim.expected]
        if fault := difference(actual, expected, bounds[less], bounds[more]):
            found[claim] = fault
    return found


def _reblurred(picture: Picture, change: float) -> Picture:
    def changed(deviation: re.Match[str]) -> str:
        return f"{max(float(deviation[0]) + change, 0):g}"

    return replace(picture, svg=re.sub(r'(?<=stdDeviation=")[\d.]+', changed, picture.svg))


def _keep_evidence(name: str, actual: Image.Image, expected: Image.Image) -> None:
    """Saves the actual picture, the expected one and their difference, side by side."""
    panels = [actual, expected, ImageChops.invert(ImageChops.difference(actual, expected))]
    width, height = max(actual.width, expected.width), max(actual.height, expected.height)
    strip = Image.new("RGB", (width * len(panels), height), "white")
    for index, panel in enumerate(panels):
        strip.paste(panel, (index * width, 0))
    _EVIDENCE.mkdir(parents=True, exist_ok=True)
    strip.save(_EVIDENCE / (re.sub(r"[^\w.]+", "-", name) + ".png"))
