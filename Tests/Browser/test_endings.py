"""An animation that is left to play ends on its last frame.

An engine may come to rest a rounding error short of the end, which no stopped clock shows.
"""

import pytest
from harness.command import FORMATS, Scene, catalogue
from harness.comparison import Claim, judge
from harness.sheet import Picture, photograph

RUNS = {
    "once": ("--repeat", "1", "--delay", "0.13", "--duration", "0.7"),
    "there and back": ("--repeat", "2", "--autoreverse", "--delay", "0.07", "--duration", "0.31"),
    "three times": ("--repeat", "3", "--no-autoreverse", "--duration", "0.233"),
}


@pytest.mark.parametrize("runs", RUNS)
def test_every_effect_and_change_of_text_ends_on_its_last_frame(browser, runs):
    timing = RUNS[runs]
    scenes = catalogue(*timing, "--hold", "0")
    for options in (("--curve", "linear"), ("--transition", "numeric")):
        scenes.append(Scene(("--count", "0..777", *options, *timing), text="{} up"))
    for transition in ("typewriter", "scramble", "rise", "interpolate", "morph"):
        scenes.append(
            Scene(("first", "--transition", transition, "--hold", "0.1", *timing), text="last")
        )
    seconds = max(scene.duration() for scene in scenes) + 0.1
    claims = [
        Claim(
            f"{scene.name} {format}", Picture(scene.render(format)), Picture(scene.frame(seconds))
        )
        for scene in scenes
        for format in FORMATS
    ]
    played = photograph(browser, [claim.actual for claim in claims], play_for=seconds)
    judge(browser, claims, played | photograph(browser, [claim.expected for claim in claims]))
