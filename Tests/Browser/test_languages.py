"""Each script is set as the browser sets it, and its selection lies over the right glyphs."""

import base64
import io
import re
from dataclasses import dataclass

import numpy as np
import pytest
from harness.command import Scene
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

ZOOM = 4


@dataclass(frozen=True)
class Line:
    text: str
    fonts: tuple[str, ...]
    direction: str = "ltr"

    def frame(self, *options: str) -> str:
        first, *others = self.fonts
        fallbacks = [word for font in others for word in ("--fallback", font)]
        scene = Scene(("--effect", "none", "--size", "48", "--padding", "20"), self.text)
        return scene.adding("--font", first, *fallbacks, *options).frame().strip()

    def reference(self, frame: str, shift: float = 0) -> str:
        """The browser's own setting, from the frame's left margin and along its first baseline."""
        root = frame[: frame.index(">") + 1]
        baseline = 20 + float(re.findall(r'<use [^>]*\by="([\d.]+)"', frame)[0])
        families = ",".join(f"'{font}'" for font in self.fonts)
        anchor = "end" if self.direction == "rtl" else "start"
        return (
            f'{root}<text x="{20 + shift}" y="{baseline}" font-size="48" font-family="{families}" '
            f'direction="{self.direction}" text-anchor="{anchor}" '
            f'text-rendering="geometricPrecision">{self.text}</text></svg>'
        )


LINES = {
    "Latin": Line("AVATAR’s office, Tiếng Việt, Größe", ("Noto Sans",)),
    "Arabic": Line("مرحبًا بالعالم، لا إله ١٢٣", ("Noto Sans Arabic",), "rtl"),
    "Hebrew": Line("שלום 2024 (Hello world) עולם!", ("Noto Sans", "Noto Sans Hebrew"), "rtl"),
    "Hebrew in English": Line("Say שלום 15 עולם, twice", ("Inter", "Noto Sans Hebrew")),
    "Devanagari": Line("नमस्ते क्षत्रिय हिन्दी कर्म", ("Noto Sans Devanagari",)),
    "Thai": Line("สวัสดีชาวโลก น้ำที่ป่าใหญ่", ("Noto Sans Thai",)),
    "Japanese": Line("Swiftで「東京」の天気、ですか。", ("Inter", "Noto Sans CJK JP")),
    # Chromium rounds a bitmap's advance from 59.77 px to 60, so longer rows of them drift apart.
    "emoji": Line("Go 👨‍👩‍👧 on to 👍🏽🇯🇵 again", ("Noto Sans", "Noto Color Emoji")),
}
each_line = pytest.mark.parametrize("line", LINES.values(), ids=LINES)
each_wrapping = pytest.mark.parametrize(
    "wrapping", [(), ("--width", "260")], ids=["one", "wrapped"]
)

_CLUSTER_SIDES = """
const text = document.querySelector('text');
return Array.from(new Intl.Segmenter().segment(text.textContent), ({index, segment}) => {
  const boxes = segment.split('').map((_, offset) => text.getExtentOfChar(index + offset));
  return [Math.min(...boxes.map(box => box.x)), Math.max(...boxes.map(box => box.x + box.width))];
});
"""


def photograph(browser, svg):
    """Each pixel's darkness, from 0 to 255, at `ZOOM` pixels to the px."""
    browser.load(svg)
    box = browser.run("return document.querySelector('svg').getBoundingClientRect().toJSON()")
    clip = {side: box[side] for side in ("x", "y", "width", "height")} | {"scale": ZOOM}
    shot = browser.driver.execute_cdp_cmd("Page.captureScreenshot", {"clip": clip})
    return darkness(Image.open(io.BytesIO(base64.b64decode(shot["data"]))))


def darkness(photo):
    return 255 - np.asarray(photo.convert("RGB"), dtype=int).min(axis=2)


def stray_ink(first, second, across, down):
    """The columns of either picture whose ink has none within so many pixels in the other."""
    strays = set()
    for own, other in ((first, second), (second, first)):
        near = np.pad(other, ((down, down), (across, across)))
        for axis, reach in enumerate((down, across)):
            near = sliding_window_view(near, 2 * reach + 1, axis).max(axis=-1)
        strays |= set(np.nonzero(own - near > 128)[1].tolist())
    return sorted(strays)


def part(browser, frame, style):
    browser.load(frame, head=f"<style>{style}</style>")
    return darkness(browser.screenshot().crop((0, 0, 1000, 400)))


def selection(browser, svg):
    """The left and right of the highlight over each cluster, in logical order."""
    browser.load(svg)
    return np.array(browser.run(_CLUSTER_SIDES))


@pytest.mark.engines("chromium")
@each_line
def test_every_cluster_lies_within_a_px_of_the_browsers(browser, line):
    frame = line.frame()
    ours = photograph(browser, frame)
    true, shifted = (photograph(browser, line.reference(frame, shift)) for shift in (0, 1.25))
    assert stray_ink(ours, true, ZOOM - 1, ZOOM - 1) == []
    assert stray_ink(ours, shifted, ZOOM - 1, ZOOM - 1) != []


@each_line
@each_wrapping
def test_a_copy_is_in_logical_order(browser, line, wrapping):
    browser.load(line.frame(*wrapping))
    assert browser.copy_all() == line.text


@each_line
@each_wrapping
def test_the_selection_lies_over_its_glyphs(browser, line, wrapping):
    frame = line.frame(*wrapping)
    outlines = part(browser, frame, "text{display:none}")
    words = part(browser, frame, "[aria-hidden]{display:none}text{fill-opacity:1}")
    assert outlines.any()
    # A highlight is as high as its line, so only the place along the line matters.
    assert stray_ink(outlines, words, across=3, down=10) == []


@each_line
def test_the_text_layer_draws_nothing(browser, line):
    assert not part(browser, line.frame(), "[aria-hidden]{display:none}").any()


@pytest.mark.engines("chromium")
@each_line
def test_the_selection_stays_close_for_a_reader_without_the_fonts(browser, line):
    frame = line.frame()
    foreign = re.sub(r'font-family="[^"]*"', 'font-family="DejaVu Serif"', frame)
    errors = selection(browser, foreign) - selection(browser, line.reference(frame))
    assert np.abs(errors).max() <= 12
