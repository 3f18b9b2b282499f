import logging
import re

import httpx
import pytest
from playwright.sync_api import expect
from starlette.applications import Starlette
from starlette.middleware import Middleware

from tests.support.browser import axe_violations, browser, page  # noqa: F401
from tests.support.mcp import session
from tests.support.serving import serving
from vektos_pipeline.bundled import bundled
from vektos_pipeline.contexts.model import Server
from vektos_pipeline.mcp_servers.manual import bundled_manual
from vektos_pipeline.mcp_servers.manual_sections import sections_of
from vektos_pipeline.web.docs import build_site, routes
from vektos_pipeline.web.guards import Guard


@pytest.fixture(scope="module")
def site():
    app = Starlette(routes=routes(), middleware=[Middleware(Guard, token=None)])
    with serving(app) as address:
        yield address


def test_no_link_in_the_docs_or_their_search_is_broken(tmp_path, caplog):
    with caplog.at_level(logging.WARNING, "mkdocs"):
        build_site(bundled_manual(), tmp_path)
    assert caplog.messages == []
    for doc in bundled_manual().pages.values():
        html = (
            tmp_path / doc.path.removesuffix(".md").replace("index", "") / "index.html"
        ).read_text()
        anchors = [section.anchor for section in sections_of(doc.path, doc.title, doc.markdown)]
        assert anchors[1:] == re.findall(r'<h[2-6] id="(.*?)"', html)


def test_llms_txt_leads_to_every_page_as_markdown(site):
    with httpx.Client(timeout=60) as client:
        links = re.findall(r"^- \[.+?\]\((.+?)\)", client.get(f"{site}/llms.txt").text, re.M)
        pages = sorted(path.read_text() for path in bundled("docs").rglob("*.md"))
        assert sorted(client.get(link).text for link in links) == pages
        everything = client.get(f"{site}/llms-full.txt").text
    assert all(text in everything for text in pages)


@pytest.mark.parametrize(
    "path", ["missing/", "missing.md", "%2e%2e/README.md", "..%2f.vektos-finished"]
)
def test_nothing_but_the_docs_is_served(site, path):
    assert httpx.get(f"{site}/docs/{path}", timeout=60).status_code == 404


def test_a_client_searches_and_reads_over_http(site):
    with session(Server("docs", url=f"{site}/mcp")) as docs:
        assert "prices.md" in docs.text("search_docs", query="long-context tier")
        assert docs.text("read_doc", page="prices.md").startswith("# Prices")


def test_another_site_s_page_cannot_call_the_mcp_server(site):
    headers = {"Origin": "https://example.org"}
    assert httpx.post(f"{site}/mcp", json={}, headers=headers, timeout=60).status_code == 403


def test_the_site_opens_on_the_home_page(site):
    home = httpx.get(f"{site}/docs", follow_redirects=True, timeout=60)
    assert (home.status_code, home.url.path) == (200, "/docs/")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_reader_searches_by_keyboard_with_no_outside_request(site, page, theme):  # noqa: F811
    requested = []
    page.context.on("request", lambda request: requested.append(request.url))
    page.emulate_media(color_scheme=theme)
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(f"{site}/docs/dashboard/")
    results = page.get_by_role("region", name="Search results")
    for query, address in {
        "VEKTOS_TOKEN": "dashboard/#who-can-reach-it",
        "vektos.toml": "commands/#vektostoml",
        "rule: raw-color": "rules/#raw-color",
        "vektos run --budget-usd": "running/#options",
    }.items():
        page.get_by_role("searchbox").fill(query)
        page.keyboard.press("Enter")
        expect(page).to_have_url(f"{site}/docs/{address}")
        expect(page.locator(":target")).to_be_in_viewport()
    assert axe_violations(page) == []

    page.go_back()
    expect(results.get_by_role("listitem").first).to_contain_text("Running a batch")
    assert axe_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("searchbox").fill("--:")
    expect(results).to_contain_text("Nothing matches")
    assert [url for url in requested if not url.startswith(site)] == []
