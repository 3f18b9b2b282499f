import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.support.batches import HOSTILE, MISTAKEN, Run, make_batch, open_project, run_id
from tests.support.browser import browser, page  # noqa: F401
from tests.support.pages import assert_accessible, assert_keyboard_reaches_everything, unfold
from tests.support.pipeline import refresh
from tests.support.serving import serving
from vektos_pipeline.report import screenshots
from vektos_pipeline.report.files import render_files
from vektos_pipeline.web.app import create_app

# ruff: noqa: F811 (fixtures are imported, then asked for)

PAGES = (
    "/",
    "/batches",
    "/batches/latest",
    "/fixes",
    "/runs?batch=latest&sort=-score",
    "/runs/{mistaken}",
    "/runs/side-by-side?run={mistaken}&run={hostile}",
    "/nowhere",
)
HOSTILE_PAGES = ("/batches", "/batches/hostile", "/fixes?batch=hostile", "/runs", "/runs/{hostile}")


@pytest.fixture(scope="module")
def address_of(varied):
    runs = {"mistaken": run_id(varied, "latest"), "hostile": run_id(varied, "hostile")}
    with serving(create_app(varied)) as address:
        yield lambda path: address + path.format(**runs)


@pytest.mark.parametrize("path", PAGES)
def test_a_page_works_by_keyboard_in_both_themes_and_on_a_phone(page, address_of, path):
    page.goto(address_of(path))
    assert_keyboard_reaches_everything(page)
    assert_accessible(page)


@pytest.mark.parametrize("path", HOSTILE_PAGES)
def test_markup_stays_text_and_nothing_is_asked_of_others(page, address_of, path):
    requests, problems = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: problems.append(message.text))
    page.set_viewport_size({"width": 360, "height": 800})
    page.goto(address_of(path))
    unfold(page)
    assert HOSTILE in page.locator("main").inner_text()
    assert page.locator("main :is(script, img, iframe, style)").count() == 0
    assert page.title().endswith("· Vektos")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert all(url.startswith(address_of("/")) for url in requests)
    assert problems == []


def test_two_runs_are_filtered_chosen_and_compared_by_keyboard(page, address_of):
    page.goto(address_of("/runs"))
    page.get_by_role("combobox", name="Batch").press("f")
    page.get_by_role("button", name="Filter").press("Enter")
    expect(page.get_by_text("1 to 20 of 20")).to_be_visible()
    for place in (0, 2):
        page.get_by_role("checkbox").nth(place).press("Space")
    page.get_by_role("button", name="side by side").press("Enter")
    expect(page.locator(".pair header p")).to_contain_text(["bare", "guided"])


def test_the_chosen_theme_outlasts_the_page(page, address_of):
    background = "getComputedStyle(document.body).backgroundColor"
    page.goto(address_of("/"))
    light = page.evaluate(background)
    page.get_by_role("button", name="Dark theme").press("Enter")
    page.goto(address_of("/batches"))
    assert page.evaluate(background) != light
    expect(page.get_by_role("button", name="Dark theme", pressed=True)).to_be_visible()


def test_signing_in_leads_to_an_empty_stores_first_steps(page, tmp_path):
    token = "a-token-for-this-test"
    with serving(create_app(open_project(tmp_path), token)) as address:
        page.goto(address)
        assert_accessible(page)
        page.get_by_label("token").fill(token)
        page.keyboard.press("Enter")
        expect(page.get_by_text("vektos demo")).to_be_visible()
        assert token not in page.url
        assert_accessible(page)


@pytest.fixture(scope="module")
def rendered(tmp_path_factory):
    """A run that was graded from its source, and then in a browser."""
    project = open_project(tmp_path_factory.mktemp("rendered"))
    [run] = make_batch(project, "b", [Run(files={"page.tsx": MISTAKEN})])
    refresh(project, "b", code_graders=True)
    return project, run


def test_a_rendered_run_shows_both_screenshots_and_its_earlier_grades(rendered, page):
    project, run = rendered
    with serving(create_app(project)) as address:
        page.goto(f"{address}/runs/{run}")
        for theme in ("light", "dark"):
            assert page.get_by_alt_text(f"{theme} theme").evaluate("image => image.naturalWidth")
        expect(page.get_by_role("group", name="Grades over time")).to_contain_text("missing-text")
        assert_accessible(page)


def test_the_report_holds_the_screenshots_that_fit(rendered, monkeypatch):
    def pictures():
        page = BeautifulSoup(render_files(rendered[0], "b")["report.html"], "html.parser")
        return [(image["alt"], image["src"][:33]) for image in page.select(".screenshots img")]

    png = "data:image/png;base64,iVBORw0KGgo"
    assert pictures() == [(f"The page in the {theme} theme", png) for theme in ("light", "dark")]
    monkeypatch.setattr(screenshots, "MOST_BYTES", 100)
    assert pictures() == []
