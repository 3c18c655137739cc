"""Real sites, built from the files that `kinetype init` writes."""

import os
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

AWKWARD = 'A <b> & "c" | *d*\n\n{{ e }}'
SCENES = {
    "late.yaml": "version: 1\ntext: Late\neffect: reveal\nduration: 1\nrepeat: 1\n"
    "variants: {css: , smil: {format: smil}}\n",
    "sub/c# 1.yaml": 'version: 1\ntext: "A <b> & \\"c\\" | *d*\\n\\n{{ e }}"\neffect: wave\n',
}
PAGES = {
    "hero": 'name="hero"',
    "inline": 'name="sub/c# 1"',
    "img": 'name="sub/c# 1" as="img"',
    **{
        f"{start}-{format}": f'name="late-{format}" start="{start}"'
        for start in ("view", "hover")
        for format in ("css", "smil")
    },
}
LAYOUT = '<!doctype html><meta charset="utf-8"><body style="margin: 40px">{}</body>'
SPACER = '<div style="height: 4000px"></div>'


def layout(content, page):
    return LAYOUT.format(SPACER + content if page.startswith("view") else content)


def hugo_files():
    yield "config.toml", 'baseURL = "/blog/"\ndisableKinds = ["taxonomy", "term", "home"]'
    for page, arguments in (PAGES | {"hero": '"hero"'}).items():
        yield f"layouts/_default/{page}.html", layout("{{ .Content }}", page)
        yield f"content/{page}.md", f"---\nlayout: {page}\n---\n{{{{< kinetype {arguments} >}}}}\n"


def jekyll_files():
    yield "_config.yml", "baseurl: /blog\npermalink: pretty\nexclude: [motion]"
    for page, arguments in PAGES.items():
        yield f"_layouts/{page}.html", layout("{{ content }}", page)
        yield f"{page}.md", f"---\nlayout: {page}\n---\n{{% include kinetype.html {arguments} %}}\n"


GENERATORS = {
    "hugo": (hugo_files, "static/motion", ["hugo"]),
    "jekyll": (jekyll_files, "assets/motion", ["jekyll", "build"]),
}


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        """Keeps requests out of the test output."""


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    """The address of each generator's site, which lies below the server's root."""
    addresses, servers = {}, []
    for kind, (files, pictures, command) in GENERATORS.items():
        source, served = tmp_path_factory.mktemp(kind), tmp_path_factory.mktemp("served")
        run = partial(subprocess.run, cwd=source, check=True)
        run([os.environ["KINETYPE"], "init", kind])
        for name, text in [*files(), *((f"motion/{name}", text) for name, text in SCENES.items())]:
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).write_text(text)
        run([os.environ["KINETYPE"], "build", "motion", "-o", pictures, "--fingerprint"])
        run([*command, "--destination", served / "blog"])
        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=served)))
        threading.Thread(target=servers[-1].serve_forever, daemon=True).start()
        addresses[kind] = f"http://127.0.0.1:{servers[-1].server_port}/blog"
    yield addresses
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(params=GENERATORS)
def visit(request, sites, browser):
    return lambda page: browser.driver.get(f"{sites[request.param]}/{page}/")


def until(browser, condition):
    WebDriverWait(browser.driver, 15, poll_frequency=0.05).until(lambda _: condition())


def assert_moves(browser):
    seen = set()
    until(browser, lambda: seen.add(browser.screenshot().tobytes()) or len(seen) > 2)


def clock(browser, format):
    """Seconds since the scene started, up to its end."""
    if format == "smil":
        return browser.run("return document.querySelector('svg').getCurrentTime()")
    times = browser.run("return document.getAnimations().map(each => each.currentTime)")
    return max(times, default=0) / 1000


def has_ink(browser):
    return browser.screenshot().convert("L").crop((0, 0, 400, 200)).getextrema()[0] < 50


def test_the_first_scene_shows_with_its_text(browser, visit):
    visit("hero")
    until(browser, lambda: has_ink(browser))
    assert browser.run("return document.body.textContent.includes('Words that move')")


def test_an_inline_scene_moves_and_has_its_text(browser, visit):
    visit("inline")
    assert_moves(browser)
    script = "return [...document.querySelectorAll('svg text')].map(text => text.textContent)"
    assert "".join("".join(browser.run(script)).split()) == "".join(AWKWARD.split())
    assert not browser.run("return document.querySelector('script, b, em, table')")


def test_an_image_moves_and_has_its_text_and_size(browser, visit):
    visit("img")
    assert_moves(browser)
    alt, stated, natural = browser.run("""
        const [image] = document.images;
        return [image.alt, ['width', 'height'].map(side => Number(image.getAttribute(side))),
                [image.naturalWidth, image.naturalHeight]];
    """)
    assert alt.split() == AWKWARD.split()
    assert stated == natural


@pytest.mark.parametrize("format", ["css", "smil"])
def test_a_scene_waits_until_it_is_in_view(browser, visit, format):
    visit(f"view-{format}")
    browser.screenshot()
    assert clock(browser, format) == 0
    browser.run("document.querySelector('svg').scrollIntoView()")
    until(browser, lambda: clock(browser, format) > 0.5)


@pytest.mark.parametrize("format", ["css", "smil"])
def test_a_scene_shows_its_poster_until_it_is_hovered(browser, visit, format):
    away = ActionChains(browser.driver)
    away.w3c_actions.pointer_action.move_to_location(1, 1)
    away.perform()
    visit(f"hover-{format}")
    assert has_ink(browser)
    assert clock(browser, format) == 0
    svg = browser.driver.find_element("css selector", "svg")
    ActionChains(browser.driver).move_to_element(svg).perform()
    until(browser, lambda: clock(browser, format) > 0.5)
