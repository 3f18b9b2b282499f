"""The components in Chromium, as their stories show them, built from the installed tarball."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.design_system.installed import new_app, run_tool
from tests.support.browser import axe_violations, browser, page  # noqa: F401
from vektos_pipeline.bundled import bundled

SOURCES = bundled("design_system") / "src/components"
COMPONENTS = sorted(path.stem for path in SOURCES.glob("*.tsx") if "." not in path.stem)
THEMES = ["light", "dark"]


@pytest.fixture(scope="module")
def gallery(installed, tmp_path_factory):
    app = new_app(installed, tmp_path_factory.mktemp("gallery"))
    for path in [*SOURCES.glob("*.stories.tsx"), *Path(__file__).with_name("gallery").iterdir()]:
        shutil.copy(path, app / "src")
    code, output = run_tool(app, "vite", "build", "--outDir", "gallery")
    assert code == 0, output
    return app / "gallery"


@pytest.fixture
def show(page, gallery):  # noqa: F811
    def serve(route):
        path = route.request.url.removeprefix("http://localhost/").partition("?")[0]
        route.fulfill(path=gallery / (path or "index.html"))

    def open_stories(only="", theme="light", probe=""):
        page.goto(f"http://localhost/?only={only}&probe={probe}")
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        page.locator("main").wait_for()
        return page

    page.route("**/*", serve)
    return open_stories


@pytest.mark.parametrize("theme", THEMES)
def test_every_component_has_a_story_that_passes_axe_on_a_phone(show, theme):
    tab = show(theme=theme)
    tab.set_viewport_size({"width": 360, "height": 740})
    shown = tab.locator("[data-story]").evaluate_all("all => all.map(one => one.dataset.story)")
    assert {f"./{name}.stories.tsx" for name in COMPONENTS} <= set(shown)
    assert axe_violations(tab) == []
    assert tab.evaluate("document.documentElement.scrollWidth") == 360


def test_the_theme_attribute_switches_the_colours(show):
    expect(show("Text").locator("body")).to_have_css("background-color", "rgb(246, 248, 248)")
    expect(show("Text", "dark").locator("body")).to_have_css("background-color", "rgb(13, 19, 22)")


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(
    ("name", "use", "text"),
    [
        ("Dialog", "click", "Future payments"),
        ("Toast", "click", "Nickname saved"),
        ("Tooltip", "hover", "Downloads a CSV file"),
    ],
)
def test_an_open_overlay_passes_axe(show, theme, name, use, text):
    tab = show(name, theme)
    getattr(tab.get_by_role("button"), use)()
    expect(tab.get_by_text(text)).to_be_visible()
    assert axe_violations(tab) == []


@pytest.mark.parametrize("name", COMPONENTS)
def test_a_component_takes_attributes_and_layout_props_but_no_styling(show, name):
    tab = show("Governed", probe=name)
    if name == "Tooltip":
        tab.get_by_role("button").hover()
    expect(tab.locator("#given[data-probe=yes][aria-details=more]")).to_have_count(1)
    expect(tab.locator(".escaped")).to_have_css("margin-top", "48px")
    expect(tab.locator(".outside, [style*='7deg'], [mt]")).to_have_count(0)


def test_a_dialog_starts_on_the_safe_choice_and_gives_focus_back(show):
    tab = show("Dialog")
    trigger = tab.get_by_role("button", name="Cancel standing order")
    trigger.click()
    expect(tab.get_by_role("alertdialog", name="Cancel this standing order?")).to_be_visible()
    expect(tab.get_by_role("button", name="Close")).to_be_focused()
    tab.keyboard.press("Escape")
    expect(trigger).to_be_focused()


def test_an_error_is_tied_to_its_field_until_it_is_corrected(show):
    field = show("TextField").get_by_role("textbox", name="Sort code")
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(field).to_have_accessible_description("Enter all six digits Six digits")
    field.fill("204155")
    expect(field).to_have_accessible_description("Six digits")


@pytest.mark.parametrize(
    ("story", "role", "name", "before"),
    [
        ("Checkbox", "checkbox", "I accept the terms", False),
        ("Switch", "switch", "Round up payments", True),
        ("RadioGroup", "radio", "By post", False),
    ],
)
@pytest.mark.parametrize("use", [lambda c: c.click(), lambda c: c.press("Space")])
def test_a_choice_works_by_pointer_and_by_keyboard(show, story, role, name, before, use):
    tab = show(story)
    control = tab.get_by_role(role, name=name, exact=True)
    use(control)
    expect(control).to_be_checked(checked=not before)
    drawing = control.locator("xpath=preceding-sibling::*")
    expect(drawing).to_have_attribute("data-state", "unchecked" if before else "checked")


@pytest.mark.parametrize("story", ["Button", "Checkbox", "RadioGroup", "Switch", "TextField"])
def test_keyboard_focus_draws_a_ring(show, story):
    tab = show(story)
    tab.keyboard.press("Tab")
    ringed = tab.locator("[data-part$=control][data-focus-visible], :focus").first
    expect(ringed).to_have_css("outline", "rgb(33, 102, 214) solid 2px")
    expect(ringed).to_have_css("opacity", "1")


def test_a_toast_closes_by_itself_but_not_while_it_has_focus(show, page):  # noqa: F811
    page.clock.install()
    tab = show("Toast")
    tab.get_by_role("button", name="Save nickname").click()
    tab.get_by_role("button", name="Dismiss").focus()
    tab.clock.run_for(60_000)
    expect(tab.get_by_role("status")).to_have_text("Nickname saved")
    tab.get_by_role("button", name="Save nickname").focus()
    tab.clock.run_for(6_100)
    expect(tab.get_by_role("status")).to_have_text("")
