"""What every page must do in a real browser."""

from tests.support.browser import axe_violations

_CONTROLS = "a[href], button, select, textarea, input:not([type=hidden]), summary, [tabindex]"
_CUT_OFF_TABLES = """[...document.querySelectorAll(".scroll")]
  .filter(one => one.scrollWidth > one.clientWidth).map(one => one.ariaLabel)"""


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")


def assert_accessible(page):
    """Passes axe in both themes, and fits a phone's width, with all that folds unfolded."""
    unfold(page)
    backgrounds = set()
    for theme, width in (("light", 1280), ("dark", 360)):
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size({"width": width, "height": 800})
        assert axe_violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2
    assert page.evaluate(_CUT_OFF_TABLES) == []


def assert_keyboard_reaches_everything(page):
    """Tab visits each visible control, and each shows that it has the focus."""
    count = page.evaluate(
        """selector => {
          window.unvisited = new Set(
            [...document.querySelectorAll(selector)]
              .filter(one => one.checkVisibility() && !one.disabled));
          addEventListener("focusin", ({ target }) => {
            if (getComputedStyle(target).outlineStyle !== "none") unvisited.delete(target);
          });
          return unvisited.size;
        }""",
        _CONTROLS,
    )
    assert count
    for _ in range(count):
        page.keyboard.press("Tab")
    assert page.evaluate("[...unvisited].map(one => one.outerHTML)") == []
