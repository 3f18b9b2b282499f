import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.corpus import workplace
from vektos_pipeline.retrieval import evaluation, indexing
from vektos_pipeline.retrieval.evaluation import Question, Retrieval
from vektos_pipeline.retrieval.models import load_models
from vektos_pipeline.retrieval.references import named_sections
from vektos_pipeline.store.tables.corpus import CORPUS_EMBEDDINGS


def search(folder, *arguments, **variables):
    return subprocess.run(
        [sys.executable, "-m", "vektos_pipeline", "search", *arguments],
        cwd=folder,
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )


def test_the_held_out_questions_meet_the_targets(index):
    questions = evaluation.load_questions()
    held_out = [question for question in questions if question.split == "held-out"]
    assert len(questions) >= 80
    assert len(held_out) == len(questions) // 3
    summaries = {s.method: s for s in evaluation.summarize(evaluation.evaluate(index, held_out))}
    assert summaries["reranked"].recall_at_5 >= 0.90
    assert summaries["reranked"].mrr >= 0.75
    assert summaries["keyword"].mrr < summaries["fused"].mrr < summaries["reranked"].mrr


def test_recall_and_mrr_follow_their_definitions():
    question = Question("?", ("x", "y"), "tuning")
    retrievals = [
        Retrieval(question, "fused", tuple(found)) for found in ("xy", "ay", "abcdex", "a")
    ]
    (summary,) = evaluation.summarize(retrievals)
    assert (summary.recall_at_5, summary.mrr) == (0.5, pytest.approx((1 + 1 / 2 + 1 / 6) / 4))


def test_every_section_is_found_first_by_its_number(keyword_index):
    for section in {c.section for c in keyword_index.chunks if c.section != c.title}:
        assert keyword_index.search(section)[0].section == section


@pytest.mark.parametrize(
    ("query", "first"),
    [("1.4.3", "1.4.3"), ("Article 13", "Article 13"), ("is 1.4.1 about contrast?", "1.4.1")],
)
def test_a_named_section_comes_before_whatever_the_models_prefer(index, query, first):
    assert index.search(query)[0].section == first


def test_of_a_named_annex_the_fitting_part_is_shown(index):
    assert "Section IV" in index.search("annex I on e-books and banking")[0].title


def test_a_section_takes_no_more_places_than_it_is_given(keyword_index):
    for parts in (1, 3):
        hits = keyword_index.search("Annex I", parts=parts)
        assert [hit.section for hit in hits].count("Annex I") == parts


@pytest.mark.parametrize(
    ("query", "sections"),
    [
        ("SC1.4.10.", ["1.4.10"]),
        ("art. 13(2) and ANNEX iv", ["Article 13", "Annex IV"]),
        ("annex 1", ["Annex I"]),
        ("guideline 1.4", ["1.4"]),
        ("what does WCAG 2.2 say of a line height of 1.5", []),
        ("start 13 at 10.0.0.1", []),
    ],
)
def test_references_are_told_from_other_numbers(query, sections):
    assert named_sections(query) == sections


def test_nonsense_finds_nothing(index):
    assert index.search("xyzzy") == []


def test_spelling_makes_no_difference_to_keywords(keyword_index):
    assert keyword_index.search("grey colours") == keyword_index.search("gray color") != []


@given(st.text('ab"*:()^-.1 \0\ud800', min_size=1).filter(str.strip))
def test_no_query_is_syntax(keyword_index, text):
    assert "2.4.8" in [hit.section for hit in keyword_index.search(f"breadcrumbs NOT {text}", 200)]


def test_the_converted_reranker_gives_the_scores_of_its_model_card(indexed):
    reranker = load_models(workplace(indexed, "")[1]).reranker
    passages = [
        "Berlin had a population of 3,520,031 registered inhabitants in an area of 891.82 square "
        "kilometers.",
        "Berlin is well known for its museums.",
    ]
    scores = reranker.score("How many people live in Berlin?", passages)
    assert list(scores) == pytest.approx([8.607, -4.320], abs=0.3)


def test_a_model_of_the_wrong_kind_is_named_in_the_notice(tmp_path):
    (tmp_path / "model").mkdir()
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (tmp_path / "model" / name).write_text('{"model_type": "t5"}')
    index = indexing.open_index(*workplace(tmp_path, 'embedding_model = "model"'))
    assert "model cannot be the embedding model: it is not a BERT model" in index.notice


def test_a_model_in_the_home_of_an_unknown_user_is_named_in_the_notice(tmp_path):
    index = indexing.open_index(*workplace(tmp_path, 'embedding_model = "~nobody-at-all/m"'))
    assert "The model ~nobody-at-all/m lacks" in index.notice


def test_only_what_changed_is_embedded_again(indexed, tmp_path):
    shutil.copytree(indexed, tmp_path, dirs_exist_ok=True)
    store, config = workplace(tmp_path, 'paths = ["own.md"]')

    def embed(markdown):
        (tmp_path / "own.md").write_text(markdown)
        chunks = indexing.update_chunks(store, indexing.update_documents(store, config))
        return indexing.update_embeddings(store, chunks, load_models(config).embedder).new

    assert embed("# Mascot\nIt is an otter.\n# Coffee\nOn the third floor.") == 2
    assert embed("# Mascot\nIt is a heron.\n# Coffee\nOn the third floor.") == 1
    assert embed("# Mascot\nIt is a heron.") == 0
    assert "own.md#coffee" not in {row["chunk_id"] for row in store.rows(CORPUS_EMBEDDINGS)}
    assert indexing.open_index(store, config).search("our bird")[0].chunk_id == "own.md#mascot"


def test_the_command_needs_no_network_once_it_has_the_models(indexed):
    result = search(indexed, "faint grey text", "--limit=2", "--format=json", HF_HUB_OFFLINE="1")
    first, _ = json.loads(result.stdout)
    assert (result.returncode, result.stderr) == (0, "")
    assert (first["section"], first["title"]) == ("1.4.3", "Contrast (Minimum)")
    assert "4.5:1" in first["text"]
    assert first["url"].endswith("#contrast-minimum")


def test_without_the_models_it_is_keyword_search_and_says_so(tmp_path):
    (tmp_path / "own.md").write_text("# Breadcrumbs \x1b[2J\n\n[bold]Ours[/bold] \x1b[31m")
    workplace(tmp_path, 'paths = ["own.md"]')
    caches = {"VEKTOS_CACHE": str(tmp_path / "cache"), "HF_HUB_CACHE": str(tmp_path / "hub")}
    asked = []

    class BrokenHub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)

    with HTTPServer(("127.0.0.1", 0), BrokenHub) as hub:
        threading.Thread(target=hub.serve_forever, args=(0.02,), daemon=True).start()
        address = f"http://127.0.0.1:{hub.server_port}"
        result = search(tmp_path, "breadcrumbs", HF_ENDPOINT=address, **caches)
        hub.shutdown()
    assert (result.returncode, len(asked)) == (0, 1)
    assert "This is keyword search only" in result.stderr
    assert "2.4.8 Location" in result.stdout
    assert r"[bold]Ours[/bold] \x1b[31m" in result.stdout


@pytest.mark.parametrize("query", [" ", "a" * 1001])
def test_a_bad_query_is_refused_before_any_work(tmp_path, query):
    result = search(tmp_path, query)
    assert (result.returncode, list(tmp_path.iterdir())) == (2, [])
    assert result.stderr.startswith("error: The query is")
