"""Nothing is cut off at any moment: not by the picture's edge, nor by a filter's."""

from pathlib import Path

import pytest
from harness.command import FORMATS, catalogue, effect
from harness.likeness import ink
from harness.sheet import Picture, photograph

EFFECTS = Path(__file__).parent / "effects"
MARGIN = 12
MOMENTS = 12
# The compositor moves a bitmap, and between pixels that leaves this much beside a sharp edge.
FRINGES = {"css": 0.3, "smil": 0.01}


@pytest.mark.engines("chromium")
@pytest.mark.parametrize("format", FORMATS)
def test_no_ink_falls_outside_the_picture(browser, format):
    scenes = [
        *catalogue(),
        *(effect(str(path)) for path in sorted(EFFECTS.glob("*.yaml"))),
        effect("bounce", "--curve", "spring(0.5,0.7)"),
        effect("pulse", "--effect", "wave", "--effect", "blur-bounce"),
    ]
    names = {
        Picture(scene.render(format), moment, margin=MARGIN): f"{scene.name} at {moment} s"
        for scene in scenes
        for moment in scene.moments(*(step / MOMENTS for step in range(MOMENTS + 1)))
    }
    spilled = []
    for picture, photo in photograph(browser, names).items():
        outside = ink(photo)
        outside[MARGIN:-MARGIN, MARGIN:-MARGIN] = 0
        fringe = outside.max()
        outside[MARGIN - 1 : 1 - MARGIN, MARGIN - 1 : 1 - MARGIN] = 0
        if fringe > FRINGES[format] or outside.max() > 0.01:
            spilled.append(f"{names[picture]}: {fringe:.2f}")
    assert spilled == []


def test_a_blur_spreads_ink_and_loses_none(browser):
    scene = effect(str(EFFECTS / "haze.yaml"))
    sharp = Picture(scene.frame(0))
    blurred = [Picture(scene.frame(1)), *(Picture(scene.render(format), 1) for format in FORMATS)]
    photos = photograph(browser, [sharp, *blurred])
    shares = [ink(photos[picture]).sum() / ink(photos[sharp]).sum() for picture in blurred]
    # Engines blur in eight bits, and round some of the faintest ink away.
    assert shares == pytest.approx([1] * len(blurred), abs=0.06)
