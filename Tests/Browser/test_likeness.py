"""The comparison itself: it accepts the format's tolerances, and little more."""

import pytest
from harness.command import effect
from harness.comparison import Claim, faults, plays_like, verify
from harness.sheet import Picture, photograph


def drawing(x=0.0, y=0.0, blur=0.0, opacity=1.0):
    """Two letters drawn by hand, of which only the second changes."""
    name = f"blur-{blur}"
    blurred = f'filter="url(#{name})"' if blur else ""
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="110" height="80">
      <filter id="{name}" filterUnits="userSpaceOnUse" x="0" y="0" width="110" height="80">
        <feGaussianBlur stdDeviation="{blur}"/>
      </filter>
      <path d="M20 25h3v27h8v3H20z"/>
      <g {blurred} opacity="{opacity}">
        <path transform="translate({x} {y})" fill-rule="evenodd"
          d="M50 25h3v30h-3zM58 43a12 12 0 1 0 24 0a12 12 0 1 0-24 0m3 0a9 9 0 1 0 18 0
             a9 9 0 1 0-18 0"/>
      </g>
    </svg>"""


WITHIN_TOLERANCE = {
    "0.25 px across": (drawing(x=0.25), drawing()),
    "0.25 px down": (drawing(y=0.25), drawing()),
    "0.25 more of a small blur": (drawing(blur=1.25), drawing(blur=1)),
    "0.25 more of a large blur": (drawing(blur=3.25), drawing(blur=3)),
    # Engines blur with boxes of whole pixels, and these two fall on either side of a step.
    "0.25 more, into a wider box": (drawing(blur=3), drawing(blur=2.75)),
    "0.25 of blur for none": (drawing(blur=0.25), drawing()),
    "0.01 of opacity": (drawing(opacity=0.49), drawing(opacity=0.5)),
    "0.01 of opacity for none": (drawing(opacity=0.01), drawing(opacity=0)),
    "all at once": (drawing(x=0.25, blur=2.25, opacity=0.99), drawing(blur=2)),
}

BEYOND_TOLERANCE = {
    "1 px across": (drawing(x=1), drawing()),
    "1 px down": (drawing(y=1), drawing()),
    "1 px at half opacity": (drawing(x=1, opacity=0.5), drawing(opacity=0.5)),
    "a missing small blur": (drawing(), drawing(blur=1.5)),
    "a missing large blur": (drawing(), drawing(blur=3)),
    "half the blur": (drawing(blur=2), drawing(blur=4)),
    "0.15 of opacity": (drawing(opacity=0.85), drawing()),
    "a faint ghost": (drawing(opacity=0.08), drawing(opacity=0)),
}


def rejected(browser, pairs):
    claims = [Claim(name, *map(Picture, pair)) for name, pair in pairs.items()]
    pictures = [picture for claim in claims for picture in (claim.actual, claim.expected)]
    # Equal ids name equal filters here.
    photos = photograph(browser, pictures, keep_ids_apart=False)
    return [claim.name for claim in faults(browser, claims, photos)]


def test_accepts_what_the_tolerances_allow(browser):
    assert rejected(browser, WITHIN_TOLERANCE) == []


def test_rejects_small_faults_in_one_letter(browser):
    assert rejected(browser, BEYOND_TOLERANCE) == list(BEYOND_TOLERANCE)


def test_fails_for_a_real_file_shifted_by_1_px(browser):
    scene = effect("wave")
    shifted = scene.render().replace('viewBox="0 0 ', 'viewBox="0 1 ', 1)
    with pytest.raises(AssertionError, match="times the allowance"):
        verify(browser, plays_like("on purpose, shifted", shifted, {0.3: scene.frame(0.3)}))


def test_fails_for_a_real_file_without_its_blur(browser):
    scene = effect("blur-bounce")
    sharp, still = Picture(scene.render(), 0.7), Picture(scene.frame(0.7))
    photos = photograph(browser, [sharp], style="svg * { filter: none !important }")
    photos |= photograph(browser, [still])
    assert faults(browser, [Claim("without its blur", sharp, still)], photos)
