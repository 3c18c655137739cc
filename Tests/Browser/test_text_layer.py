"""Inline, a picture keeps its words: for a screen reader, for find-in-page and for a copy."""

from dataclasses import replace

import pytest
from harness.command import FORMATS, catalogue, effect

WRAPPED = replace(effect("wave", "--width", "200"), text="The quick brown fox jumps")

TEXTS = {
    "one line": "Hello, World!",
    "line breaks": "First line\nSecond line\nThird",
    "repeated spaces": "wide   apart",
    "ligatures and accents": "office cafe\u0301",
    "markup": "</text><script>x</script> ]]> & \"q\" 'q'",
    "right to left": "שלום עולם",
    "mixed directions": "ab שלום cd\nשלום ab עולם",
}


def spoken_text(browser):
    """Every name in Chromium's accessibility tree, without the boxes that repeat their parent."""
    nodes = browser.driver.execute_cdp_cmd("Accessibility.getFullAXTree", {})["nodes"]
    return "".join(
        node.get("name", {}).get("value", "")
        for node in nodes
        if not node["ignored"] and node["role"]["value"] != "InlineTextBox"
    )


@pytest.mark.engines("chromium")
@pytest.mark.parametrize("format", FORMATS)
def test_a_screen_reader_meets_the_text_once(browser, format):
    spoken = {}
    for scene in catalogue():
        browser.load(replace(scene, text="Hello, World!").render(format))
        spoken[scene.name] = spoken_text(browser)
    assert spoken == dict.fromkeys(spoken, "Hello, World!")


@pytest.mark.parametrize("format", FORMATS)
def test_find_in_page_works_across_a_wrap(browser, format):
    browser.load(WRAPPED.render(format))
    assert browser.find(WRAPPED.text)
    assert not browser.find("quickbrown")


@pytest.mark.parametrize("format", FORMATS)
def test_a_wrap_is_copied_as_its_space(browser, format):
    browser.load(WRAPPED.render(format).strip())
    assert browser.copy_all() == WRAPPED.text


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_a_copy_gives_the_original_characters(browser, text):
    browser.load(replace(effect("reveal"), text=text).render().strip())
    assert browser.copy_all() == text
