"""The browser in which untrusted pages run: no network, no files, bounded time and memory."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from vektos_pipeline.toolchain.browser import launch_chromium
from vektos_pipeline.toolchain.watchdog import Limits, Watchdog
from vektos_pipeline.toolchain.worker import ToolCrashed

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Error, Page, Playwright, Route

LIMITS = Limits(cpu_s=15, stall_s=120)
WIDTH, HEIGHT = 1280, 800

Theme = Literal["light", "dark"]

_TALLEST_SCREENSHOT = 4000
_ORIGIN = "https://page.invalid"

# Three walls, each enough for what it covers: the policy stops requests from being made, every
# request that is made is answered by `_serve`, and no name or address resolves.
_POLICY = (
    "default-src 'none'; script-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "img-src data: blob:; font-src data:; worker-src 'none'; form-action 'self'; base-uri 'none'; "
    "sandbox allow-scripts allow-same-origin allow-forms allow-modals"
)
_FLAGS = (
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
)


class PageCrashed(ToolCrashed):
    """The page's own process ended, while the browser lived on."""


class PageBroke(Exception):
    """The page got in the way of being inspected."""


@dataclass(frozen=True)
class Thrown:
    """An error that nothing in the page caught."""

    message: str
    frames: list[tuple[int, int]]
    """The lines and columns of its stack in the page's script."""


@dataclass
class Tab:
    page: Page
    watchdog: Watchdog
    thrown: list[Thrown] = field(default_factory=list)
    crashed: bool = False

    def call(self, function: str, *arguments: object) -> Any:
        """Calls one of the functions that `kit/browser/main.tsx` offers."""
        self.watchdog.lap()
        return self.page.evaluate(f"given => vektos.{function}(...given)", list(arguments))

    def resize(self, width: int) -> None:
        self.page.set_viewport_size({"width": width, "height": HEIGHT})
        self.call("advance", 100)

    def screenshot(self) -> bytes:
        self.watchdog.lap()
        return self.page.screenshot(
            full_page=True,
            caret="initial",
            clip={"x": 0, "y": 0, "width": WIDTH, "height": _TALLEST_SCREENSHOT},
        )

    def _note(self, error: Error) -> None:
        if not self.thrown:
            frames = re.findall(r"/page\.js:(\d+):(\d+)", error.stack or "")
            message = f"{error.name}: {error.message}" if error.name else error.message
            self.thrown.append(Thrown(message, [(int(a), int(b)) for a, b in frames]))


class Sandbox:
    """One browser, started when it is first needed and again after it has ended."""

    def __init__(self, playwright: Playwright, kit: Path) -> None:
        self._playwright = playwright
        self._shared = {
            "/": ("text/html", (kit / "browser/index.html").read_bytes()),
            "/axe.js": ("text/javascript", (kit / "node_modules/axe-core/axe.min.js").read_bytes()),
        }
        self._running: tuple[Browser, Watchdog] | None = None

    @contextlib.contextmanager
    def open(self, script: str, styles: str) -> Iterator[Tab]:
        """A loaded page in a profile of its own.

        Raises `OverLimit` and `PageBroke`, which are the page's fault, and `ToolCrashed`.
        """
        from playwright.sync_api import Error

        files = self._shared | {
            "/page.js": ("text/javascript", script.encode()),
            "/page.css": ("text/css", styles.encode()),
        }
        browser, watchdog = self._running = self._running or self._launch()
        tab = None
        try:
            with watchdog.watching():
                tab = _new_tab(browser, watchdog, files)
                tab.page.goto(_ORIGIN)
                yield tab
                tab.page.context.close()
        except Error as error:
            failure = _diagnose(error, browser, tab)
            self.close()
            raise failure from error
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        from playwright.sync_api import Error

        if self._running:
            (browser, watchdog), self._running = self._running, None
            watchdog.kill()
            with contextlib.suppress(Error):
                browser.close()

    def _launch(self) -> tuple[Browser, Watchdog]:
        from playwright.sync_api import Error

        browser = launch_chromium(self._playwright, _FLAGS)
        try:
            processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        except Error as error:
            raise ToolCrashed("The browser crashed as it started.") from error
        pid = next(p["id"] for p in processes["processInfo"] if p["type"] == "browser")
        return browser, Watchdog(pid, LIMITS)


def _new_tab(browser: Browser, watchdog: Watchdog, files: Mapping[str, tuple[str, bytes]]) -> Tab:
    context = browser.new_context(
        viewport={"width": WIDTH, "height": HEIGHT},
        locale="en-US",
        timezone_id="UTC",
        reduced_motion="reduce",
        accept_downloads=False,
    )
    # The watchdog alone decides when something has taken too long.
    context.set_default_timeout(0)
    context.route("**/*", lambda route: _serve(route, files))
    tab = Tab(context.new_page(), watchdog)
    tab.page.on("pageerror", tab._note)
    tab.page.on("crash", lambda _: setattr(tab, "crashed", True))
    return tab


def _serve(route: Route, files: Mapping[str, tuple[str, bytes]]) -> None:
    from playwright.sync_api import Error

    with contextlib.suppress(Error):
        if found := files.get(route.request.url.removeprefix(_ORIGIN)):
            headers = {"content-type": f"{found[0]}; charset=utf-8"}
            route.fulfill(body=found[1], headers=headers | {"content-security-policy": _POLICY})
        else:
            route.abort()


def _diagnose(error: Error, browser: Browser, tab: Tab | None) -> Exception:
    """Whose fault `error` is. The page is blamed only if the browser still answers."""
    from playwright.sync_api import Error

    try:
        browser.new_context().close()
    except Error:
        return ToolCrashed("The browser crashed.")
    if tab is None or tab.page.is_closed():
        return ToolCrashed("The browser lost the page.")
    if tab.crashed:
        return PageCrashed("The page's process crashed.")
    return PageBroke(error.message.partition("\n")[0].partition(": ")[2])
