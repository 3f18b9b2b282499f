import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.corpus import NO_MODELS, workplace
from vektos_pipeline.errors import UserError
from vektos_pipeline.retrieval.chunking import MAX_CHUNK_CHARACTERS, chunk_document
from vektos_pipeline.retrieval.documents import Document, read_documents
from vektos_pipeline.retrieval.passages import own_passages
from vektos_pipeline.retrieval.search import Index

GUIDE = """\
---
owner: design
---
# Guide

Welcome.

## Buttons

### Usage

One primary a page.

```sh
# not a heading
```

Dialogs
-------

### Usage

Ask first.
"""


def chunks(markdown):
    return chunk_document(Document("guide.md", "own", markdown, "file:///guide.md"))


def test_a_document_is_cut_at_its_headings():
    assert [(c.chunk_id, c.section, c.text.splitlines()[-1]) for c in chunks(GUIDE)] == [
        ("guide.md#guide", "Guide", "Welcome."),
        ("guide.md#buttons/usage", "Usage", "```"),
        ("guide.md#dialogs/usage", "Usage", "Ask first."),
    ]


def test_ids_outlast_edits_and_insertions():
    edited = GUIDE.replace("## Buttons", "## Cards\n\nNew.\n\n## Buttons").replace("Ask", "Confirm")
    assert {c.chunk_id for c in chunks(GUIDE)} < {c.chunk_id for c in chunks(edited)}


def test_a_numbered_heading_lends_its_section_and_link_to_those_below():
    (chunk,) = chunks("## [Annex I: Rules](https://example.com/a)\n### Shops\nText.")
    assert (chunk.section, chunk.title, chunk.url) == (
        "Annex I",
        "Rules – Shops",
        "https://example.com/a",
    )


def test_only_a_web_address_becomes_a_link():
    (chunk,) = chunks("## [Rules](vscode://open)\nText.")
    assert chunk.url == "file:///guide.md#rules"


def test_a_long_section_is_split_and_loses_nothing():
    words = [f"word{n}" for n in range(3000)]
    parts = chunks("## Long\n" + " ".join(words))
    assert max(len(part.text) for part in parts) <= MAX_CHUNK_CHARACTERS
    assert [word for part in parts for word in part.text.split()] == words


@given(
    st.lists(st.sampled_from(["# A", "## A", "## 1.2", "#", "```", "---", "", "\xa0"]) | st.text())
)
def test_any_markdown_gives_distinct_ids_and_something_to_embed(lines):
    found = chunks("\n".join(lines))
    assert len({chunk.chunk_id for chunk in found}) == len(found)
    assert all(own_passages(chunk) and chunk.section for chunk in found)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_own_files_are_read_as_people_save_them(tmp_path, encoding):
    for name in ("docs/GUIDE.MD", "docs/node_modules/x.md", "docs/.drafts/y.md", "docs/z.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes("# Café\r\n\r\nText.\r\n".encode(encoding))
    place = workplace(tmp_path, NO_MODELS + 'paths = ["docs", "./docs/GUIDE.MD"]')
    own = [(d.name, d.markdown) for d in read_documents(*place) if d.origin == "own"]
    assert own == [("docs/GUIDE.MD", "# Café\n\nText.\n")]


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("missing", r"vektos.toml:2: corpus.paths\[1\]: missing does not exist"),
        ("~nobody-at-all/docs", "does not exist"),
        pytest.param("a" * 300, "does not exist", id="too long"),
        ("vektos.toml", "is not Markdown"),
        ("binary.md", "binary.md is not text"),
        ("huge.md", "over the limit of 1 MB"),
    ],
)
def test_a_bad_path_is_explained(tmp_path, path, message):
    (tmp_path / "binary.md").write_bytes(b"\0\1")
    (tmp_path / "huge.md").write_text("a" * 2**21)
    with pytest.raises(UserError, match=message):
        read_documents(*workplace(tmp_path, f'paths = "{path}"'))


def test_a_section_is_found_by_the_headings_above_it():
    assert [hit.text for hit in Index(chunks(GUIDE)).search("dialog")] == ["Ask first."]


@pytest.mark.parametrize(
    ("files", "size", "message"), [(1001, 1, "over 1,000 documents"), (11, 10**6, "over 10 MB")]
)
def test_too_much_is_refused(tmp_path, files, size, message):
    for number in range(files):
        (tmp_path / f"{number}.md").write_text("a" * size)
    with pytest.raises(UserError, match=message):
        read_documents(*workplace(tmp_path, 'paths = ["."]'))
