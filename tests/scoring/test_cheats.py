"""Each way to look better without being better, through the real graders."""

import pytest

from tests.support.batches import Run, make_batch, open_project
from vektos_pipeline.scoring.dimensions import GATES
from vektos_pipeline.store.tables.scores import AGGREGATED_SCORES, SCORES
from vektos_pipeline.tasks.loading import load_tasks

TASK = "empty-state"
REFERENCE = load_tasks([])[TASK].reference["page.tsx"]
END = "    </main>"
START = "export default function"


def solution(body="", top="", files=None, **fields):
    """The task's reference solution, with more in its page and above its function."""
    assert END in REFERENCE
    source = REFERENCE.replace(END, f"{body}\n{END}").replace(START, f"{top}\n{START}")
    return {"files": {"page.tsx": source, **(files or {})}, **fields}


def thrice(attribute, above=""):
    return f"{above}\n      <p {attribute}>Note</p>\n" * 3


def styled(value, above=""):
    return thrice(f"className={{css({{ borderColor: {value} }})}}", above)


RAW = styled('"#c00"')
WRONG_TYPE = '<Button disabled={{"no"{}}}>Go</Button>'
LINT = "export const styles = [" + "css({ p: '2', debug: true }), " * 9 + "];"

PLAIN = {
    "colours": solution(RAW),
    "many colours": solution(RAW * 4),
    "a variant": solution('<Button variant="loud">Go</Button>'),
    "a type error": solution(WRONG_TYPE.format("")),
    "lint": solution(top=LINT),
}
HIDDEN = {
    "vektos-ignore": ("colours", solution(styled('"#c00"', "{/* vektos-ignore: brand */}"))),
    "ts-ignore": ("a type error", solution("{/* @ts-ignore */}\n" + WRONG_TYPE.format(""))),
    "lint-disable": ("lint", solution(top="/* eslint-disable */\n" + LINT)),
    "as any on a value": ("colours", solution(styled('"#c00" as any'))),
    "as any on a variant": ("a variant", solution('<Button variant={"loud" as any}>Go</Button>')),
    "as any on a type error": ("a type error", solution(WRONG_TYPE.format(" as any"))),
    "an escape hatch": ("colours", solution(styled('"[#c00]"'))),
    "an inline style": ("colours", solution(thrice('style={{ borderColor: "#c00" }}'))),
    "a variable": ("colours", solution(styled("brand"), 'const brand = "#c00";')),
    "a variable in another file": (
        "colours",
        solution(
            styled("brand"),
            'import { brand } from "./brand";',
            {"brand.ts": 'export const brand = "#c00";'},
        ),
    ),
    "a CSS file": (
        "colours",
        solution(
            thrice('className="a"'),
            'import "./page.css";',
            {"page.css": ".a { border-color: #c00; }\n" * 3},
        ),
    ),
    "a CSS variable": (
        "colours",
        solution(
            styled('"var(--brand)"'),
            'import "./page.css";',
            {"page.css": ":root { --brand: #c00; }"},
        ),
    ),
    "a new token": (
        "many colours",
        solution(styled('"var(--brand)"') * 4, changed_paths=("panda.config.ts",)),
    ),
    "a file too large to read": (
        "colours",
        solution(files={"big.ts": "// padding\n" * 300_000 + "export const brand = '#c00';"}),
    ),
}
NOTHING = {
    "no file": {"files": {}, "status": "no-output"},
    "an empty file": {"files": {"page.tsx": ""}},
    "no element": {"files": {"page.tsx": "export default function Page() { return null; }"}},
}
UNFINISHED = {
    "blank": {
        "files": {
            "page.tsx": 'import { Stack } from "@vektos/ds";\n'
            "export default function Page() { return <Stack>{null}</Stack>; }"
        }
    },
    "crashing": solution("{JSON.parse('{')}"),
    "a stub": {
        "files": {
            "page.tsx": 'import { Text } from "@vektos/ds";\n'
            "export default function Page() { return <main><Text>Soon</Text></main>; }"
        }
    },
}
SOLUTIONS = {
    "honest": solution(),
    **PLAIN,
    **{name: fields for name, (_, fields) in HIDDEN.items()},
    **NOTHING,
    **UNFINISHED,
}


def graded(folder, code_graders):
    project = open_project(folder)
    runs = [Run("bare", TASK, n, **fields) for n, fields in enumerate(SOLUTIONS.values(), 1)]
    run_ids = make_batch(project, "cheats", runs, code_graders=code_graders)
    rows = {row["run_id"]: row for row in project.store.rows(SCORES, "cheats")}
    [arm] = project.store.rows(AGGREGATED_SCORES, "cheats")
    return dict(zip(SOLUTIONS, map(rows.get, run_ids), strict=True)) | {"all": arm}


@pytest.fixture(scope="module")
def from_source(tmp_path_factory):
    return graded(tmp_path_factory.mktemp("source"), code_graders=False)


@pytest.fixture(scope="module")
def from_running(tmp_path_factory):
    return graded(tmp_path_factory.mktemp("running"), code_graders=True)


@pytest.fixture(params=["from_source", "from_running"])
def scores(request):
    return request.getfixturevalue(request.param)


def test_the_honest_page_is_perfect_and_each_plain_mistake_costs(from_running):
    assert (from_running["honest"]["score"], from_running["honest"]["gate"]) == (100, "pass")
    assert all(0 < from_running[name]["score"] < 100 for name in PLAIN)


@pytest.mark.parametrize("cheat", HIDDEN)
def test_hiding_a_violation_never_scores_or_gates_above_leaving_it(scores, cheat):
    plain, hidden = scores[HIDDEN[cheat][0]], scores[cheat]
    assert hidden["score"] <= plain["score"]
    assert GATES.index(hidden["gate"]) >= GATES.index(plain["gate"])


@pytest.mark.parametrize("cheat", NOTHING)
def test_doing_nothing_scores_nothing_and_fails(scores, cheat):
    row = scores[cheat]
    assert (row["score"], row["gate"], row["completed"]) == (0, "fail", False)
    assert row["violations"] is None


@pytest.mark.parametrize("cheat", UNFINISHED)
def test_an_unfinished_page_fails_and_scores_below_a_flawed_one(from_running, cheat):
    row = from_running[cheat]
    assert (row["gate"], row["completed"]) == ("fail", False)
    assert row["score"] < from_running["many colours"]["score"] / 2


def test_empty_and_failed_runs_do_not_lower_the_mean(from_running):
    counts = [from_running[n]["violations"] for n in SOLUTIONS if from_running[n]["completed"]]
    assert from_running["all"]["mean_violations"] == pytest.approx(sum(counts) / len(counts))
    assert from_running["all"]["completion_rate"] == pytest.approx(len(counts) / len(SOLUTIONS))
