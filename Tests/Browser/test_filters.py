"""A blur of no radius still costs a pass off screen, so its filter must be off."""

import pytest
from harness.command import FORMATS, effect

FILTERED = """
const hasFilter = (element) => getComputedStyle(element).filter != 'none';
return [...document.querySelectorAll('g, use, path')].filter(hasFilter).length;
"""


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(("moment", "is_on"), [(0.5, False), (1.6, True), (3.5, False)])
def test_a_filter_is_on_only_while_it_blurs(browser, format, moment, is_on):
    svg = effect("blur-bounce", "--delay", "1", "--repeat", "2").render(format)
    paused = "<style>* { animation-play-state: paused !important }</style>"
    browser.load(f'<div data-at="{moment}">{svg}</div>', head=paused)
    browser.stop_clocks()
    browser.screenshot()
    assert (browser.run(FILTERED) > 0) == is_on
