import re
import shutil

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.support.batches import (
    HOSTILE,
    Run,
    make_batch,
    open_project,
    run_id,
    with_raising_grader,
)
from tests.support.browser import browser, page  # noqa: F401
from tests.support.jobs import BETTER, make_job
from tests.support.pages import assert_accessible, assert_keyboard_reaches_everything, unfold
from tests.support.pipeline import refresh
from tests.support.serving import serving
from vektos_pipeline.report import screenshots
from vektos_pipeline.report.files import render_files
from vektos_pipeline.store.tables.findings import PAGE_FINDINGS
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


def test_ticks_outlast_paging_and_a_third_replaces_the_first(page, address_of):
    page.goto(address_of("/runs"))
    for place in (0, 1):
        page.get_by_role("checkbox").nth(place).check()
    kept = page.get_by_role("checkbox").nth(1).get_attribute("value")
    page.get_by_role("link", name="Next").click()
    expect(page.get_by_role("button", name="Untick")).to_have_count(2)
    page.get_by_role("checkbox").first.check()
    last = page.get_by_role("checkbox").first.get_attribute("value")
    assert_accessible(page)
    page.get_by_role("button", name="side by side").click()
    expect(page).to_have_url(address_of(f"/runs/side-by-side?run={kept}&run={last}"))
    page.go_back()
    page.get_by_role("button", name="Untick").last.press("Enter")
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(0)
    expect(page.get_by_role("button", name="side by side")).to_be_disabled()


def test_going_back_keeps_the_filter(page, address_of):
    page.goto(address_of("/runs?batch=first&sort=-score"))
    batch = page.get_by_role("combobox", name="Batch")
    batch.select_option("latest")
    page.get_by_role("button", name="Filter").click()
    expect(page.get_by_text("of 23")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("of 20")).to_be_visible()
    expect(batch).to_have_value("first")
    page.locator("tbody a").first.click()
    page.wait_for_load_state()
    page.get_by_role("link", name="Back to the runs").click()
    expect(page).to_have_url(address_of("/runs?batch=first&sort=-score"))


@pytest.fixture(scope="module")
def tended(tmp_path_factory):
    """A project with guidance to audit, and two jobs that improve it."""
    project = open_project(folder := tmp_path_factory.mktemp("tended"))
    make_job(project, "finished")
    make_job(project, "stopped", finished=False)
    with serving(create_app(project)) as address:
        yield folder, address


def test_the_audit_runs_on_the_first_visit_and_again_when_asked(tended, page):
    folder, address = tended
    guidance = folder / "AGENTS.md"
    guidance.write_text('# UI\n\nUse `<Button variant="loud">` from `@vektos/ds`. <img src=x>\n')
    page.goto(f"{address}/audit", wait_until="commit")
    expect(page.get_by_text("1 thing in the guidance is untrue")).to_be_visible(timeout=60_000)
    expect(page.locator(".audited li").first).to_contain_text(
        re.compile(r"AGENTS.md:3\s*Use.*<img")
    )
    assert_keyboard_reaches_everything(page)
    assert_accessible(page)
    guidance.write_text(guidance.read_text().replace("loud", "secondary"))
    page.get_by_role("button", name="Audit again").press("Enter")
    expect(page.locator(".headline")).to_contain_text("Nothing was found", timeout=60_000)


def test_a_job_shows_its_rounds_its_diff_and_its_proof(tended, page):
    page.goto(f"{tended[1]}/improve")
    assert_accessible(page)
    page.get_by_role("link", name="finished").press("Enter")
    expect(page.locator(".headline")).to_contain_text("candidate-2 cut violations by")
    rounds = page.get_by_role("group", name="Rounds").locator("tbody tr")
    expect(rounds).to_contain_text(["12.5", "The reply held no file.", "best"])
    expect(page.locator("del")).to_have_text("-Keep it tidy.")
    expect(page.locator("ins").last).to_have_text(f"+{HOSTILE}")
    assert_keyboard_reaches_everything(page)
    assert_accessible(page)
    new_file = page.get_by_role("link", name="Download the new file").get_attribute("href")
    assert page.request.get(tended[1] + new_file).text() == BETTER
    page.get_by_role("link", name="finished-proof").click()
    expect(page.get_by_role("heading", name="Against original")).to_be_visible()


def test_an_unfinished_job_claims_nothing(tended, page):
    page.goto(f"{tended[1]}/improve/stopped")
    expect(page.locator(".headline")).to_have_text("Nothing is proven yet.")
    expect(page.get_by_role("link", name="Download the unproven file")).to_be_visible()


ALARMING = """\
import { Button } from "@vektos/ds";

const alarm = { position: "absolute", left: "25%", top: "50%", color: "#c00" } as const;

export default function Page() {
  return (
    <main>
      <Button variant="loud">Pay</Button>
      <p style={alarm}>Overdue</p>
    </main>
  );
}
"""


@pytest.fixture(scope="module")
def rendered(tmp_path_factory):
    """Graded from its source, and then in a browser and by a grader that raises on one run."""
    folder = tmp_path_factory.mktemp("rendered")
    runs = [Run(files={"page.tsx": ALARMING}), Run("guided")]
    run, _ = make_batch(open_project(folder), "b", runs)
    refresh(project := with_raising_grader(folder, on="Send"), "b", code_graders=True)
    with serving(create_app(project)) as address:
        yield project, address, run


def test_a_finding_in_a_constant_is_marked_where_its_element_is_drawn(rendered, page):
    _, address, run = rendered
    page.goto(f"{address}/runs/{run}")
    entry = page.get_by_role("list", name="Marks").get_by_role("link", name="raw-color")
    entry.focus()
    shot = page.get_by_alt_text("light theme").bounding_box()
    mark = page.locator(".marks .lit rect").bounding_box()
    assert (mark["x"] - shot["x"]) / shot["width"] == pytest.approx(0.25, abs=0.01)
    assert (mark["y"] - shot["y"]) / shot["height"] == pytest.approx(0.5, abs=0.03)
    entry.press("Enter")
    expect(page.locator(":target")).to_contain_text("const alarm")
    page.get_by_label("Mark the violations").press("Space")
    expect(page.locator(".marks")).to_be_hidden()
    expect(page.get_by_text("violations have no mark")).to_be_visible()
    expect(page.get_by_text("covered: a more specific finding").first).to_be_visible()
    expect(page.get_by_role("group", name="Grades over time")).to_contain_text("missing-text")


@pytest.mark.parametrize("path", ["/gallery", "/batches/b/regrades", "/runs/{run}"])
def test_the_pages_of_a_rendered_batch_are_accessible(rendered, page, path):
    _, address, run = rendered
    page.goto(address + path.format(run=run))
    assert_keyboard_reaches_everything(page)
    assert_accessible(page)


def test_the_gallery_shows_each_context_in_either_theme_and_leads_to_the_run(rendered, page):
    _, address, run = rendered
    page.goto(f"{address}/gallery")
    expect(page.get_by_text("KeyError: 'boom'")).to_be_visible()
    expect(page.locator(".tile figcaption")).to_contain_text(
        [re.compile(r"bare\s+\d+ v"), "guided"]
    )
    expect(page.locator(".tile .marks")).to_have_count(1)
    page.get_by_label("The pages' theme").select_option("dark")
    page.get_by_role("button", name="Show").click()
    picture = page.get_by_alt_text("with bare")
    expect(picture).to_have_attribute("src", f"/runs/{run}/dark.png")
    expect(picture).to_have_js_property("naturalWidth", 1280)
    picture.click()
    expect(page).to_have_url(f"{address}/runs/{run}")


def test_the_reports_gallery_needs_no_other_file_and_opens_the_run(rendered, page, tmp_path):
    project, _, run = rendered
    (report := tmp_path / "report.html").write_bytes(render_files(project, "b")["report.html"])
    page.goto(report.as_uri())
    expect(page.get_by_text("KeyError: 'boom'")).to_be_visible()
    page.get_by_role("link", name="with bare").press("Enter")
    expect(page.get_by_alt_text("with bare")).to_have_js_property("naturalWidth", 640)
    expect(page.locator(f"#run-{run} .marks rect")).to_have_count(2)
    expect(page.locator(f"#run-{run}").get_by_alt_text("dark theme")).to_be_visible()
    assert_accessible(page)


def test_the_report_keeps_its_counts_when_no_picture_fits(rendered, monkeypatch):
    for limit in ("MOST_BYTES", "MOST_THUMBNAIL_BYTES"):
        monkeypatch.setattr(screenshots, limit, 100)
    report = BeautifulSoup(render_files(rendered[0], "b")["report.html"], "html.parser")
    assert (len(report.select("img")), len(report.select(".tile .badge"))) == (0, 2)


def test_a_run_graded_before_there_were_marks_says_so(rendered, page, tmp_path):
    project, _, run = rendered
    shutil.copytree(project.store.location, tmp_path / ".vektos")
    old = open_project(tmp_path)
    rows = [row | {"regions": None} for row in old.store.rows(PAGE_FINDINGS, "b")]
    old.store.publish(PAGE_FINDINGS, "b", rows, version="old", inputs="old")
    with serving(create_app(old)) as address:
        for path in ("/gallery", f"/runs/{run}"):
            page.goto(address + path)
            expect(page.get_by_text("before Vektos had marks")).to_be_visible()
            assert (page.locator(".shot img").count(), page.locator(".marks").count()) == (2, 0)
