"""Files inline on one page leave each other and the page alone."""

import pytest
from harness.command import FORMATS, catalogue, effect_names, kinetype
from harness.comparison import Claim, judge, verify
from harness.sheet import Embedding, Picture, photograph

BYSTANDERS = """<div id="page"><p class="a">Text</p>
<svg><g><path id="a" class="b" d="M0 0h9v9z"/><use href="#a"/><text>Text</text></g></svg></div>"""

BYSTANDERS_STYLES = """
return [...document.querySelectorAll('#page, #page *')].map(element => {
  const style = getComputedStyle(element);
  return Object.fromEntries([...style].map(name => [name, style.getPropertyValue(name)]));
});
"""


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gallery")
    kinetype("gallery", "-o", str(folder))
    return {name: (folder / f"{name}.svg").read_text() for name in effect_names()}


@pytest.mark.parametrize("moment", [0.237, 0.641])
def test_the_gallery_inline_looks_as_each_file_does_alone(browser, gallery, moment):
    # An <object> is a document of its own.
    claims = [
        Claim(
            f"gallery {name} at {moment} s",
            Picture(svg, moment),
            Picture(svg, moment, Embedding.OBJECT),
        )
        for name, svg in gallery.items()
    ]
    photos = photograph(browser, [claim.actual for claim in claims], keep_ids_apart=False)
    photos |= photograph(browser, [claim.expected for claim in claims])
    judge(browser, claims, photos)


def test_different_files_share_no_id():
    files = {scene.render(format) for scene in catalogue() for format in FORMATS}
    ids = [name for svg in files for name in Picture(svg).ids]
    assert len(ids) == len(set(ids))


def test_the_page_keeps_its_styles(browser):
    browser.load(BYSTANDERS)
    alone = browser.run(BYSTANDERS_STYLES)
    scenes = catalogue("--color", "red", "--dark-color", "blue")
    files = "".join(scene.render(format) for scene in scenes for format in FORMATS)
    # Fixed, so that the files do not bring a scroll bar, which would narrow the page.
    browser.load(f'{BYSTANDERS}<div style="position: fixed">{files}</div>')
    assert browser.run(BYSTANDERS_STYLES) == alone


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("blurs", [False, True], ids=["sharp", "blurred"])
def test_a_second_copy_plays_when_the_first_is_hidden(browser, format, blurs, request):
    if blurs and format == "smil" and browser.engine == "firefox":
        reason = "Firefox cannot use a filter inside display: none"
        request.applymarker(pytest.mark.xfail(reason=reason, strict=True))
    claims = []
    for scene in catalogue():
        if ("<filter" in scene.render(format)) != blurs:
            continue
        claims += scene.claims(scene.moments(0.359), [format], Embedding.AFTER_HIDDEN_COPY)
    verify(browser, claims)


def test_the_page_can_pause_a_css_file(browser):
    # Unless it is paused, so short a run is over before the screenshot.
    claims = [
        Claim(f"{scene.name} paused", Picture(scene.render()), Picture(scene.frame(0)))
        for scene in catalogue("--duration", "0.02", "--repeat", "1")
    ]
    verify(browser, claims, style=":root { --kinetype-play: paused }")
