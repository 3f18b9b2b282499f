import subprocess
import sys

import pytest

import vektos_pipeline as vektos
from tests.support.provider import MODEL, standing_in
from tests.support.stores import TASK


def test_every_public_name_is_there():
    assert all(callable(getattr(vektos, name)) for name in vektos.__all__)
    assert not hasattr(vektos, "propose")


def test_grading_a_source_imports_nothing_heavy():
    program = (
        "import sys, vektos_pipeline as v;"
        "assert v.grade_source('a.css', 'a { color: red }').violations;"
        "print({'dagster', 'pandas', 'litellm', 'pyarrow'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_a_batch_from_options_to_report(project, monkeypatch):
    assert vektos.resolve_options(models=[MODEL]).tasks == (TASK,)
    assert len(vektos.build_matrix(models=[MODEL], profile="full")) == 3 * 15 * 3
    assert len(vektos.read_table("scores")) == 0
    with standing_in(monkeypatch):
        batch = vektos.run_batch(models=[MODEL], budget_usd=1, graders="source")
    scores = vektos.read_table("scores", batch)
    assert list(scores["context"]) == ["bare", "agents-md"]
    assert set(scores["batch"]) == {batch}
    assert batch in vektos.render_report(batch)
    with pytest.raises(vektos.VektosError, match="Did you mean 'scores'"):
        vektos.read_table("score")
