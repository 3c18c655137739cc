"""Starts Chromium, Firefox and WebKit under WebDriver."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

ENGINES = ("chromium", "firefox", "webkit")
WINDOW_WIDTH = 2000
WINDOW_HEIGHT = 2000


@dataclass(frozen=True)
class Preferences:
    """The reader's settings. They are set at launch, since emulation stops short of `<img>`."""

    dark: bool = False
    reduced_motion: bool = False


@contextmanager
def launch(engine: str, preferences: Preferences) -> Iterator[WebDriver]:
    _require_no_network()
    os.environ["SE_OFFLINE"] = "true"
    start = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}[engine]
    with ExitStack() as cleanup:
        driver = start(preferences, cleanup)
        cleanup.callback(driver.quit)
        driver.set_window_size(WINDOW_WIDTH, WINDOW_HEIGHT)
        yield driver


def _require_no_network() -> None:
    routes = Path("/proc/net/route").read_text().splitlines()[1:]
    if routes:
        raise RuntimeError("browsers must not reach the network; run this through Scripts/offline")


def _program(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise RuntimeError(f"{names[0]} is not on the PATH; `make test` installs it")


def _chromium(preferences: Preferences, _: ExitStack) -> WebDriver:
    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium")
    # Chromium's sandbox refuses to start as root, which everyone is inside the namespace.
    for flag in ("--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage"):
        options.add_argument(flag)
    if preferences.dark:
        options.add_argument("--force-dark-mode")
    if preferences.reduced_motion:
        options.add_argument("--force-prefers-reduced-motion")
    return webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver")))


def _firefox(preferences: Preferences, cleanup: ExitStack) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("ui.systemUsesDarkTheme", int(preferences.dark))
    options.set_preference("layout.css.prefers-color-scheme.content-override", 2)
    options.set_preference("ui.prefersReducedMotion", int(preferences.reduced_motion))
    home = cleanup.enter_context(TemporaryDirectory())
    service = webdriver.FirefoxService(_program("geckodriver"), env={**os.environ, "HOME": home})
    return webdriver.Firefox(options, service)


def _webkit(preferences: Preferences, cleanup: ExitStack) -> WebDriver:
    # WebKitGTK takes both preferences from GTK's settings.
    configuration = Path(cleanup.enter_context(TemporaryDirectory()))
    (configuration / "gtk-3.0").mkdir()
    (configuration / "gtk-3.0/settings.ini").write_text(
        "[Settings]\n"
        f"gtk-application-prefer-dark-theme={int(preferences.dark)}\n"
        f"gtk-enable-animations={int(not preferences.reduced_motion)}\n"
    )
    environment = {
        **os.environ,
        "DISPLAY": cleanup.enter_context(_virtual_display()),
        "GDK_BACKEND": "x11",
        "GTK_THEME": "Adwaita:dark" if preferences.dark else "Adwaita",
        "XDG_CONFIG_HOME": str(configuration),
        # Through a software GL, edges snap to quarters of a pixel, which is the whole tolerance.
        "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
    }
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options=options, service=service)


@contextmanager
def _virtual_display() -> Iterator[str]:
    screen = f"{WINDOW_WIDTH}x{WINDOW_HEIGHT}x24"
    # The abstract socket belongs to this network namespace; one in /tmp could be another's.
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "unix", "-screen", "0", screen]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
