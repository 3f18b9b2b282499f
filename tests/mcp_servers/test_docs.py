import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.mcp import session, vektos_mcp
from vektos_pipeline.bundled import bundled
from vektos_pipeline.mcp_servers.manual import Manual, bundled_manual


@pytest.fixture(scope="module")
def docs():
    with session(vektos_mcp("docs")) as docs:
        yield docs


def test_a_client_lists_searches_and_reads_the_docs(docs):
    assert docs.tools == ["list_docs", "search_docs", "read_doc"]
    listing = docs.text("list_docs")
    assert all(f"{page.name}: " in listing for page in bundled("docs").glob("*.md"))
    found = docs.text("search_docs", query="how do I correct a price?", limit=1)
    assert found.startswith("## prices.md: Adding or correcting a price\n")
    assert docs.text("read_doc", page="prices") == (bundled("docs") / "prices.md").read_text()


def test_only_pages_can_be_read(docs):
    assert "Did you mean 'prices.md'" in docs.text("read_doc", page="price.md", fails=True)
    assert "no page" in docs.text("read_doc", page="../README.md", fails=True)


@given(st.text() | st.sampled_from(['"', "price AND", "NEAR(", "page:*", "_"]))
def test_no_query_is_read_as_search_syntax(query):
    assert len(bundled_manual().search(query, 3)) <= 3


def test_pages_are_found_from_the_folder_in_the_order_of_the_home_page(tmp_path):
    (tmp_path / "index.md").write_text("# Home\n\nSee [z](z.md#top). Or not.")
    (tmp_path / "a.md").write_text("# A\n\n```sh\n# a comment about zebras\n```")
    (tmp_path / "z.md").write_text("No heading")
    manual = Manual(tmp_path)
    assert [(page.title, page.summary) for page in manual.pages.values()] == [
        ("Home", "See z."),
        ("z.md", "No heading"),
        ("A", ""),
    ]
    assert [hit.heading for hit in manual.search("zebra", 5)] == ["A"]
