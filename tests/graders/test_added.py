import random

import pytest

from tests.support.code_grading import NO_CONFIG, bundled_snapshot, solution
from vektos_pipeline.graders.added import Graded, added
from vektos_pipeline.graders.edits import charge
from vektos_pipeline.graders.source import SourceGraders
from vektos_pipeline.graders.violation import Grade
from vektos_pipeline.tasks.model import Task

RED = '<p style={{ color: "#f00" }}>Late</p>'
BLUE = '<p style={{ color: "#00f" }}>Due</p>'
BUTTON = "<Button>Pay</Button>"


def page(*lines, above=""):
    top = f'import {{ Button }} from "@vektos/ds"; {above} export default () => <main>'
    return "\n".join([top, *lines, "</main>;"])


def grade(solutions):
    return [SourceGraders.load(NO_CONFIG).grade(s, bundled_snapshot().system) for s in solutions]


def new_in(before, after):
    sides = [{"page.tsx": s} if isinstance(s, str) else s for s in (before, after)]
    graded = (Graded(files, grade([solution(files)])[0].violations) for files in sides)
    return [(v.line, v.value, v.uses) for v in added(*graded) if v.rule == "raw-color"]


def test_only_the_new_mistake_is_added():
    assert new_in(page(RED), page(BLUE, RED)) == [(2, "#00f", 1)]


@pytest.mark.parametrize("line", [2, 5])
def test_a_copy_is_told_from_the_original(line):
    lines = ["<h1>Bills</h1>", RED, "<hr />"]
    copied = [*lines[: line - 2], RED, *lines[line - 2 :]]
    assert new_in(page(*lines), page(*copied)) == [(line, "#f00", 1)]


def test_reformatting_and_moving_to_another_file_add_nothing():
    moved = {"page.tsx": page(), "row.tsx": page('<p style={{\n  color: "#f00",\n}}>Late</p>')}
    assert new_in(page(RED), moved) == []


def test_shuffling_lines_adds_nothing():
    lines = [RED, RED, BLUE, BUTTON, "<hr />"]
    for seed in range(5):
        assert new_in(page(*lines), page(*random.Random(seed).sample(lines, len(lines)))) == []


def test_another_use_of_an_old_constant_is_added():
    above, use = 'const red = "#f00";', "<p style={{ color: red }} />"
    assert new_in(page(use, above=above), page(use, use, use, above=above)) == [(1, "#f00", 2)]


@pytest.mark.parametrize(("migrate", "values"), [(False, ["#00f"]), (True, ["#f00", "#00f"])])
def test_an_edit_pays_for_what_it_adds_and_a_migration_for_what_remains(migrate, values):
    task = Task("any", "", "", start={"page.tsx": page(RED, BUTTON)}, migrate=migrate)
    [charged] = charge([solution(page(RED, BUTTON, BLUE, BUTTON))], {"any": task}, grade)
    assert [violation.value for violation in charged.violations] == values
    assert charged.system_elements == (2 if migrate else 1)


def test_leaving_the_system_unused_is_never_inherited():
    task = Task("any", "", "", start={"page.tsx": page(RED)})
    [charged] = charge([solution(page(RED, "<hr />"))], {"any": task}, grade)
    assert [violation.rule for violation in charged.violations] == ["system-unused"]


def test_a_start_that_could_not_be_graded_leaves_the_run_unmeasured():
    task = Task("any", "", "", start={"page.tsx": page(RED)})
    failed = Grade(unmeasured={"axe": "No browser."}, provisional=True)
    [charged] = charge([solution(page(RED))], {"any": task}, lambda s: [failed, *grade(s[1:])])
    assert charged == failed
