"""A real browser for tests: import the `browser` and `page` fixtures, and `axe_violations`."""

import pytest

from vektos_pipeline.toolchain.browser import launch_chromium
from vektos_pipeline.toolchain.kits import GRADING_KIT, install_kit

WCAG_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


# Playwright keeps an event loop running on the thread, which would break other modules' tests.
@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, launch_chromium(playwright) as chromium:
        yield chromium


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


def axe_violations(page):
    """One line for each element of `page` that fails a WCAG 2.2 A or AA rule."""
    page.evaluate((install_kit(GRADING_KIT) / "node_modules/axe-core/axe.min.js").read_text())
    result = page.evaluate("tags => axe.run({ runOnly: tags })", WCAG_TAGS)
    return [
        f"{rule['id']}: {node['html']}: {node['failureSummary']}"
        for rule in result["violations"]
        for node in rule["nodes"]
    ]
