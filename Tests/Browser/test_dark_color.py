"""`--dark-color` takes the place of `--color` for a reader who prefers dark pages."""

import pytest
from harness.command import FORMATS, effect
from harness.comparison import Claim, verify
from harness.sheet import Embedding, Picture

LIGHT, DARK = "#c00000", "#0060ff"

each_embedding = pytest.mark.parametrize(
    "embedding", [Embedding.INLINE, Embedding.OBJECT, Embedding.IMG], ids=lambda way: way.name
)


def drawn_in(color, embedding):
    # `bounce` rests on its poster during the delay, with reduced motion or without.
    scene = effect("bounce", "--delay", "3600")
    both = scene.adding("--color", LIGHT, "--dark-color", DARK)
    expected = Picture(scene.adding("--color", color).frame())
    return [
        Claim(
            f"{format} in {color}, {embedding.name}",
            Picture(both.render(format), embedding=embedding),
            expected,
        )
        for format in FORMATS
    ]


@each_embedding
def test_a_light_page_gets_the_color(browser, embedding):
    verify(browser, drawn_in(LIGHT, embedding))


@each_embedding
def test_a_dark_page_gets_the_dark_color(dark_and_calm_browser, engine, embedding, request):
    if engine == "webkit" and embedding is Embedding.IMG:
        reason = "WebKit tells no image about the preferred colour scheme"
        request.applymarker(pytest.mark.xfail(reason=reason, strict=True))
    verify(dark_and_calm_browser, drawn_in(DARK, embedding))
