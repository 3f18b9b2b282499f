import re
import tomllib
from collections import Counter

import pytest

from vektos_pipeline.bundled import PACKAGE, bundled
from vektos_pipeline.retrieval.evaluation import load_questions
from vektos_pipeline.retrieval.links import EAA_URL, WCAG_URL, criterion_url


@pytest.fixture(scope="module")
def criteria(keyword_index):
    return {
        c.section: c for c in keyword_index.chunks if re.fullmatch(r"[1-4]\.\d\.\d+", c.section)
    }


def test_every_criterion_is_there_with_its_level(criteria):
    levels = Counter(re.match(r"Level A+|No level", c.text)[0] for c in criteria.values())
    assert levels == {"Level A": 31, "Level AA": 24, "Level AAA": 31, "No level": 1}


@pytest.mark.parametrize(
    ("section", "figures"),
    [
        ("1.4.3", ["Level AA.", "4.5:1", "3:1", "18 point"]),
        ("1.4.6", ["Level AAA.", "7:1", "4.5:1"]),
        ("1.4.10", ["320", "256"]),
        ("1.4.12", ["1.5", "0.12", "0.16"]),
        ("2.5.5", ["Level AAA.", "44 by 44"]),
        ("2.5.8", ["Level AA.", "24 by 24"]),
    ],
)
def test_criteria_keep_their_figures(criteria, section, figures):
    assert [figure for figure in figures if figure not in criteria[section].text] == []


def test_every_criterion_links_to_its_own_anchor(criteria):
    assert {c.url for c in criteria.values()} == set(map(criterion_url, criteria)) - {WCAG_URL}
    assert criteria["1.4.3"].url == criterion_url("1.4.3") == f"{WCAG_URL}#contrast-minimum"
    assert criterion_url("9.9.9") == WCAG_URL


def test_every_article_and_annex_is_there_and_linked(keyword_index):
    articles = {f"Article {n}": f"{EAA_URL}#art_{n}" for n in range(1, 36)}
    annexes = {f"Annex {n}": f"{EAA_URL}#anx_{n}" for n in ("I", "II", "III", "IV", "V", "VI")}
    found = {c.section: c.url for c in keyword_index.chunks if c.document == "eaa"}
    assert found == articles | annexes


def test_the_digests_say_what_they_are(keyword_index):
    for path in bundled("corpus").glob("*.md"):
        assert re.search("model-written digest.*©", path.read_text("utf-8")[:800], re.DOTALL)
    assert all(chunk.source.endswith("model-written digest") for chunk in keyword_index.chunks)


def test_questions_and_everyday_words_name_real_sections(keyword_index):
    words = tomllib.loads((PACKAGE / "retrieval/everyday_words.toml").read_text("utf-8"))
    named = {*words["wcag22"], *words["eaa"], *(s for q in load_questions() for s in q.expected)}
    assert {name.partition(",")[0] for name in named} <= {
        chunk.section for chunk in keyword_index.chunks
    }
