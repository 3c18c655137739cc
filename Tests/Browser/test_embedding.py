"""A file stands alone: it plays however a page includes it."""

import re

import pytest
from harness.command import FORMATS, catalogue, effect
from harness.comparison import Claim, judge, verify
from harness.likeness import difference
from harness.sheet import Embedding, Picture, Sheet, photograph

as_image = pytest.mark.parametrize(
    "embedding", [Embedding.IMG, Embedding.BACKGROUND], ids=lambda way: way.name
)

CSS_PROPERTY = re.compile('attributeName="(opacity|fill|stroke|stop|flood)')

# Each screenshot waits for two frames, so this is many times what a 0.1 s run needs.
SCREENSHOTS_TO_FINISH = 10


def image_claims(scenes, moment, embedding):
    return [
        Claim(
            f"{scene.name} {format} as {embedding.name}",
            Picture(scene.render(format), embedding=embedding),
            Picture(scene.frame(moment)),
        )
        for scene in scenes
        for format in FORMATS
    ]


@as_image
def test_an_image_shows_its_first_moment_during_the_delay(browser, embedding):
    verify(browser, image_claims(catalogue("--delay", "3600"), 0, embedding))


@as_image
def test_an_image_plays_to_its_end(browser, embedding):
    # These end on neither their poster nor their first moment, so only playing gets them there.
    scenes = [
        effect(name, "--duration", "0.1", "--repeat", "1") for name in ("wave", "blur-bounce")
    ]
    claims = image_claims(scenes, 1, embedding)
    photos = photograph(browser, [claim.expected for claim in claims])
    sheet = Sheet()
    assert all(sheet.place(claim.actual) for claim in claims)
    sheet.show(browser)
    for _ in range(SCREENSHOTS_TO_FINISH):
        photos |= sheet.capture(browser)
        if not any(difference(photos[claim.actual], photos[claim.expected]) for claim in claims):
            break
    judge(browser, claims, photos)


@pytest.mark.parametrize("restyles", [False, True], ids=["moves", "fades"])
def test_smil_plays_where_inline_styles_are_forbidden(browser, restyles, request):
    if restyles and browser.engine == "firefox":
        reason = "Firefox takes SMIL on a CSS property for an inline style"
        request.applymarker(pytest.mark.xfail(reason=reason, strict=True))
    claims = []
    for scene in catalogue():
        if bool(CSS_PROPERTY.search(scene.render("smil"))) != restyles:
            continue
        claims += scene.claims(scene.moments(0.359), formats=["smil"])
    verify(browser, claims, policy="default-src 'self'")
    browser.load('<p style="display: none">', policy="default-src 'self'")
    assert browser.run("return getComputedStyle(document.querySelector('p')).display") == "block"
