"""One browser window: loads pages, stops their clocks and photographs them."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.remote.webdriver import WebDriver

from .engines import Preferences, launch
from .server import Server, serve

_AFTER_PAINT = """
const done = arguments[0];
requestAnimationFrame(() => requestAnimationFrame(() => done()));
"""

_STOP_CLOCKS = """
for (const holder of document.querySelectorAll('[data-at]')) {
  const seconds = Number(holder.dataset.at);
  const root = holder.querySelector('object')?.contentDocument ?? holder;
  for (const svg of root.querySelectorAll('svg')) {
    svg.pauseAnimations();
    svg.setCurrentTime(seconds);
    for (const animation of svg.getAnimations({subtree: true})) {
      animation.pause();
      animation.currentTime = seconds * 1000;
    }
  }
}
"""

_PLAY_OUT = """
const [seconds, done] = arguments;
const isOver = (svg) => svg.getCurrentTime() > seconds &&
  svg.getAnimations({subtree: true}).every((animation) => animation.playState == 'finished');
const pictures = [...document.querySelectorAll('svg')];
const check = () => pictures.every(isOver) ? done() : setTimeout(check, 100);
setTimeout(check, seconds * 1000);
"""

_ADD_FIELD = "document.body.appendChild(document.createElement('textarea')).focus()"


class Browser:
    def __init__(self, engine: str, driver: WebDriver, server: Server) -> None:
        self.engine = engine
        self.driver = driver
        self.server = server

    def load(self, body: str, *, head: str = "", policy: str | None = None) -> None:
        page = f"<!doctype html><html><head>{head}</head><body>{body}</body></html>"
        self.driver.get(self.server.publish(page, "text/html", policy))

    def address(self, svg: str) -> str:
        """Where an `<img>`, an `<object>` or a style sheet can find `svg`."""
        return self.server.publish(svg, "image/svg+xml")

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def stop_clocks(self) -> None:
        """Seeks each SVG, inline or in an `<object>`, to the `data-at` seconds around it."""
        self.run(_STOP_CLOCKS)

    def play_out(self, seconds: float) -> None:
        """Waits until inline pictures, which last at most `seconds`, have ended by themselves."""
        self.driver.execute_async_script(_PLAY_OUT, seconds)
        # Depending on which frames it drew, WebKit can leave a faint sliver of a dashed stroke.
        for color in ("gray", ""):
            self.run("document.documentElement.style.background = arguments[0]", color)
            self.screenshot()

    def screenshot(self) -> Image.Image:
        # WebKit's first picture after a change is stale.
        self.driver.execute_async_script(_AFTER_PAINT)
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")

    def find(self, text: str) -> bool:
        """Whether find-in-page meets `text`, searching from the top."""
        script = "getSelection().removeAllRanges(); return window.find(arguments[0], true)"
        return bool(self.run(script, text))

    def copy_all(self) -> str:
        """What a reader gets from select-all, copy and paste, through the real clipboard."""
        self._shortcut("a")
        self._shortcut("c")
        self.run(_ADD_FIELD)
        self._shortcut("v")
        self.driver.execute_async_script(_AFTER_PAINT)
        return str(self.run("return document.activeElement.value"))

    def _shortcut(self, key: str) -> None:
        keys = ActionChains(self.driver)
        keys.key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()


@contextmanager
def open_browser(engine: str, preferences: Preferences) -> Iterator[Browser]:
    with serve() as server, launch(engine, preferences) as driver:
        yield Browser(engine, driver, server)
