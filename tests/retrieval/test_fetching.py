import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.support.corpus import workplace
from vektos_pipeline.cli.corpus import command as corpus
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.retrieval.fetching import EAA, WCAG, fetch
from vektos_pipeline.retrieval.indexing import open_index
from vektos_pipeline.retrieval.links import EAA_URL, WCAG_URL

PAGES = {f"/{path.stem}": path.read_bytes() for path in Path(__file__).parent.glob("pages/*")}
PAGES |= {"/sign-in": b"<h1>Sign in</h1>", "/huge": b" " * 11 * 2**20, "/cut": PAGES["/wcag"]}


class Pages(BaseHTTPRequestHandler):
    def do_GET(self):
        page = PAGES.get(self.path, b"")
        self.send_response(303 if self.path == "/moved" else 200 if page else 404)
        self.send_header("Location", "/eaa")
        self.send_header("Content-Length", str(len(page) + (self.path == "/cut")))
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(page)

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Pages) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def official(place):
    return {c.chunk_id: c for c in open_index(*place).chunks if c.origin == "official"}


def test_wcag_becomes_a_chunk_for_each_guideline_criterion_and_term(site, tmp_path):
    place = workplace(tmp_path)
    assert fetch(place[0], WCAG, f"{site}/wcag") == 4
    chunks = official(place)
    assert [(c.section, c.url.removeprefix(WCAG_URL)) for c in chunks.values()] == [
        ("1.4", "#distinguishable"),
        ("1.4.3", "#contrast-minimum"),
        ("5.2.2", "#cc2"),
        ("contrast ratio", "#dfn-contrast-ratio"),
    ]
    assert chunks["wcag22#1.4"].text == "Lanterns stand out."
    assert " ".join(chunks["wcag22#1.4.3"].text.split()) == (
        "(Level AA) A lantern shines at 9:1 – or more: "
        "Large lanterns : They shine at 6:1. Note Candles too."
    )


def test_the_act_keeps_its_points_and_sections(site, tmp_path):
    place = workplace(tmp_path)
    assert fetch(place[0], EAA, f"{site}/moved") == 3
    article, untitled, *annex = official(place).values()
    assert (article.heading, article.url) == (
        "Article 13 Obligations of lamplighters",
        f"{EAA_URL}#art_13",
    )
    assert article.text == "1. Under Article 4 they shall:\n\n(a) trim the wicks;\n\n(i) at dusk."
    assert untitled.heading == "Article 34"
    assert [(c.heading, c.text) for c in annex] == [
        ("Annex I Kinds of lamp – Section I", "Oil lamps."),
        ("Annex I Kinds of lamp – Section II", "Gas lamps."),
    ]


def test_official_sections_replace_those_of_the_digest(site, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    place = workplace(tmp_path)
    assert open_index(*place).search("1.4.3")[0].origin == "digest"
    result = CliRunner().invoke(
        corpus, ["fetch", f"--wcag-url={site}/wcag", f"--eaa-url={site}/eaa"]
    )
    assert "WCAG 2.2: 4 official sections stored." in result.stdout
    index = open_index(*place)
    origins = [(c.section, c.origin) for c in index.chunks if c.section in ("1.4.3", "1.4.4")]
    assert origins == [("1.4.3", "official"), ("1.4.4", "digest")]
    assert "lantern" in index.search("faint placeholder")[0].text
    assert "official      4 chunks  eaa" in CliRunner().invoke(corpus, ["list"]).stdout


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("gone", "answered 404"),
        ("sign-in", "holds no section"),
        ("eaa", "holds no section"),
        ("huge", "over the limit"),
        ("cut", "could not be fetched"),
    ],
)
def test_a_failed_download_changes_nothing(site, tmp_path, path, reason):
    place = workplace(tmp_path)
    fetch(place[0], WCAG, f"{site}/wcag")
    before = official(place)
    with pytest.raises(VektosError, match=reason):
        fetch(place[0], WCAG, f"{site}/{path}")
    assert official(place) == before


@pytest.mark.parametrize("url", ["", "wcag.html", "http://", "http://127.0.0.1:port/"])
def test_a_bad_address_is_the_users_mistake(tmp_path, url):
    with pytest.raises(UserError, match="not a web address"):
        fetch(workplace(tmp_path)[0], WCAG, url)
