"""The handoff page plays, scrubs and stays readable, offline."""

import itertools

from harness.command import kinetype
from selenium.webdriver import ActionChains, Keys

# Before the page's own script, to hear all that goes wrong in it.
LISTENER = """<script>
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message ?? "a file is missing"), true);
  console.error = (message) => faults.push(message);
</script>"""

SCRUB = """
const scrub = document.getElementById("scrub");
scrub.value = arguments[0];
scrub.dispatchEvent(new Event("input"));
const glyphs = [...document.querySelectorAll("#stage [aria-hidden] :is(use, path)")];
return glyphs.map((glyph) => glyph.getBoundingClientRect().top);
"""


def open_page(browser, folder, *arguments):
    kinetype("handoff", *arguments, "--font", "DejaVu Sans", "-o", str(folder))
    browser.load(LISTENER + (folder / "index.html").read_text())


def test_scrubbing_moves_the_glyphs(browser, tmp_path):
    open_page(browser, tmp_path, "abc", "--effect", "bounce")
    start, end = browser.run(SCRUB, 0), browser.run(SCRUB, 0.8)
    assert [round(b - a) for a, b in zip(start, end, strict=True)] == [10, -10, 10]
    assert browser.run("return window.faults") == []


def test_the_arrow_keys_step_frames(browser, tmp_path):
    open_page(browser, tmp_path, "abc", "--effect", "pop", "--fps", "20")
    browser.run(SCRUB, 0.5)
    ActionChains(browser.driver).send_keys(Keys.RIGHT, Keys.RIGHT, Keys.LEFT).perform()
    assert browser.run("return document.getElementById('clock').value") == "550 ms · frame 11"
    assert browser.run("return window.faults") == []


def test_the_timeline_of_500_glyphs_fits_a_screen_and_its_names_do_not_overlap(browser, tmp_path):
    open_page(
        browser, tmp_path, "abcde " * 100, "--size", "12", "--width", "600", "--effect", "pop"
    )
    height, bars, tops = browser.run("""
      const band = document.querySelector("#timeline svg");
      const names = [...band.querySelectorAll("text[x='13%']")];
      return [band.getBoundingClientRect().height, band.querySelectorAll("rect").length,
        names.map((name) => name.getBoundingClientRect().top)];
    """)
    assert bars == 500
    assert height < 500
    assert len(tops) > 20
    assert min(b - a for a, b in itertools.pairwise(tops)) >= 12
    assert browser.run("return window.faults") == []
