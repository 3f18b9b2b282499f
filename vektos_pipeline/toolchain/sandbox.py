"""The browser in which untrusted pages run: no network, no files, bounded time and memory."""

from __future__ import annotations

import contextlib
import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from vektos_pipeline.toolchain.browser import launch_chromium
from vektos_pipeline.toolchain.watchdog import Limits, Watchdog
from vektos_pipeline.toolchain.worker import ToolCrashed

if TYPE_CHECKING:
    from playwright.sync_api import Error, Page, Playwright, Route

LIMITS = Limits(cpu_s=15, stall_s=120)
WIDTH, HEIGHT = 1280, 800

Theme = Literal["light", "dark"]

TALLEST_SCREENSHOT = 4000
_EMPTY = "https://page.invalid/"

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
    # A page lives for a second: too short for optimized code or for collecting garbage to pay.
    "--js-flags=--no-turbofan --no-maglev --min-semi-space-size=64 --no-flush-bytecode",
)


class PageCrashed(ToolCrashed):
    """The page's own process ended, while the browser lived on."""


class PageBroke(Exception):
    """Our own code failed in the page. That says nothing about the page."""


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

    @contextlib.contextmanager
    def listening(self) -> Iterator[None]:
        self.page.on("pageerror", self._note)
        self.page.on("crash", self._note_crash)
        yield
        self.page.remove_listener("pageerror", self._note)
        self.page.remove_listener("crash", self._note_crash)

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
            clip={"x": 0, "y": 0, "width": WIDTH, "height": TALLEST_SCREENSHOT},
        )

    def _note_crash(self, _: Page) -> None:
        self.crashed = True

    def _note(self, error: Error) -> None:
        if not self.thrown:
            frames = re.findall(r"/page\.js:(\d+):(\d+)", error.stack or "")
            message = f"{error.name}: {error.message}" if error.name else error.message
            message = re.sub(r"\d+\.page\.invalid", "page.invalid", message)
            self.thrown.append(Thrown(message, [(int(a), int(b)) for a, b in frames]))


class Sandbox:
    """One browser, started when it is first needed and again after it has ended.

    Each page gets an origin of its own, and so its own storage. All are shown in one tab, whose
    process keeps the compiled code of `preamble`: a new one would add half to a page's cost.
    """

    def __init__(self, playwright: Playwright, kit: Path, preamble: Callable[[], str]) -> None:
        self._playwright, self._preamble = playwright, preamble
        self._document = (kit / "browser/index.html").read_bytes()
        self._served: dict[str, tuple[str, bytes]] = {}
        self._origins = (f"https://{number}.page.invalid" for number in itertools.count())
        self._running: tuple[Page, Watchdog] | None = None

    @contextlib.contextmanager
    def open(self, script: str, styles: str) -> Iterator[Tab]:
        """The loaded page.

        Raises `OverLimit`, which is the page's fault, `PageBroke` and `ToolCrashed`.
        """
        from playwright.sync_api import Error

        origin = next(self._origins)
        self._served = {
            f"{origin}/": ("text/html", self._document),
            f"{origin}/page.js": ("text/javascript", script.encode()),
            f"{origin}/page.css": ("text/css", styles.encode()),
            _EMPTY: ("text/html", b""),
        }
        self._running = self._running or self._launch()
        tab = Tab(*self._running)
        try:
            with tab.watchdog.watching():
                with tab.listening():
                    tab.page.goto(origin)
                    yield tab
                _clear(tab.page)
        except Error as error:
            failure = _diagnose(error, tab)
            self.close()
            raise failure from error
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        from playwright.sync_api import Error

        if self._running:
            (page, watchdog), self._running = self._running, None
            watchdog.kill()
            with contextlib.suppress(Error):
                if page.context.browser:
                    page.context.browser.close()

    def _launch(self) -> tuple[Page, Watchdog]:
        from playwright.sync_api import Error

        preamble = self._preamble()
        browser = launch_chromium(self._playwright, _FLAGS)
        try:
            processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
            profile = browser.new_context(
                viewport={"width": WIDTH, "height": HEIGHT},
                locale="en-US",
                timezone_id="UTC",
                reduced_motion="reduce",
                accept_downloads=False,
            )
            profile.route("**/*", self._serve)
            page = profile.new_page()
            page.add_init_script(preamble)
        except Error as error:
            browser.close()
            raise ToolCrashed("The browser crashed as it started.") from error
        # The watchdog alone decides when something has taken too long.
        profile.set_default_timeout(0)
        pid = next(p["id"] for p in processes["processInfo"] if p["type"] == "browser")
        return page, Watchdog(pid, LIMITS)

    def _serve(self, route: Route) -> None:
        from playwright.sync_api import Error

        with contextlib.suppress(Error):
            if found := self._served.get(route.request.url):
                kind = f"{found[0]}; charset=utf-8"
                headers = {"content-type": kind, "content-security-policy": _POLICY}
                route.fulfill(body=found[1], headers=headers)
            else:
                route.abort()


def _clear(page: Page) -> None:
    """Leaves the page, and takes away all that a tab would pass on to the next one."""
    page.goto(_EMPTY)
    page.mouse.move(-1, -1)
    page.emulate_media(color_scheme="light")
    page.context.clear_cookies()


def _diagnose(error: Error, tab: Tab) -> Exception:
    """Whose fault `error` is. The page is blamed only if the browser still answers."""
    from playwright.sync_api import Error

    try:
        tab.page.context.new_page().close()
    except Error:
        return ToolCrashed("The browser crashed.")
    if tab.page.is_closed():
        return ToolCrashed("The browser lost the page.")
    if tab.crashed:
        return PageCrashed("The page's process crashed.")
    return PageBroke(error.message.partition("\n")[0].partition(": ")[2])
