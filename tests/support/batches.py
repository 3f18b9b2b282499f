"""Graded batches in which every run's fate is chosen by the test."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

from tests.support.pipeline import refresh
from vektos_pipeline.agents.model import AgentResult, Event
from vektos_pipeline.batches.batch import Batch, Judgment
from vektos_pipeline.batches.inputs import Inputs
from vektos_pipeline.batches.ledger import Attempt
from vektos_pipeline.batches.plan import Cell, Plan
from vektos_pipeline.batches.project import Project
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.pricing.usage import Request, Usage

START = datetime(2026, 6, 1, 12, tzinfo=UTC)
MODEL = "house-model"
PRICES = f'[[prices]]\nmodel = "{MODEL}"\ninput = 10\noutput = 10\n'
"""A thousand tokens cost a cent."""
TASKS = ("account-overview", "card-controls", "empty-state", "paginated-log", "send-money")
HOSTILE = """</style></script><script>document.title='run'</script><img src=x onerror="alert(1)">"""

_RAISING_GRADER = """\
from vektos_pipeline.graders.api import Grader

def check(document, system):
    if any({on!r} in element.place.source.data.decode() for element in document.elements):
        raise KeyError("boom")

GRADER = Grader(name="house", rules=[], check=check)
"""


def page(mistakes=0, body=""):
    """A page with so many raw lengths."""
    lines = "".join(f'      <p style={{{{ margin: "{n + 1}px" }}}} />\n' for n in range(mistakes))
    return (
        'import { Button } from "@vektos/ds";\nimport { css } from "@vektos/ds/css";\n\n'
        "export default function Page() {\n  return (\n    <main>\n"
        f"{lines}{body}\n      <Button>Send</Button>\n    </main>\n  );\n}}\n"
    )


@dataclass(frozen=True)
class Run:
    context: str = "bare"
    task: str = TASKS[0]
    repetition: int = 1
    files: dict = field(default_factory=lambda: {"page.tsx": page()})
    status: str = "completed"
    cents: tuple = (1,)
    """Of each request. None is one whose usage is not known."""
    model: str = MODEL
    changed_paths: tuple = ()
    error: str | None = None
    events: tuple = ()
    tool_calls: tuple = ()


def grid(context, mistakes, repetitions=2, tasks=TASKS, **fields):
    """Runs with about so many mistakes: more on later tasks and repetitions, unless none."""
    return [
        Run(
            context,
            task,
            n,
            {"page.tsx": page(mistakes and mistakes + place % 3 + n - 1)},
            **fields,
        )
        for place, task in enumerate(tasks)
        for n in range(1, repetitions + 1)
    ]


def emptied(run, status="no-output"):
    return replace(run, files={}, status=status)


def open_project(folder, config=""):
    (folder / "vektos.toml").write_text(config + PRICES)
    return Project.open(folder / ".vektos", folder / "vektos.toml")


def with_raising_grader(folder, on):
    """The project, with a grader of its own that raises on a page that has the text `on`."""
    (folder / "house.py").write_text(_RAISING_GRADER.format(on=on))
    return open_project(folder, 'graders = ["house.py"]\n')


def make_batch(
    project, name, runs, *, baseline="bare", guidance=None, contexts=None, code_graders=False
):
    """Every context but the baseline is `guidance`, unless it is among `contexts`."""
    inputs = Inputs()
    cells = [Cell(run.task, run.context, "litellm", run.model, run.repetition) for run in runs]
    stand_in = project.tasks[TASKS[0]]
    plan = Plan(
        name=name,
        created_at=START + timedelta(days=len(project.store.batches())),
        origin="run",
        vektos_version="0.1.0",
        baseline=baseline,
        cells=tuple(cells),
        system=inputs.add_snapshot(project.snapshot),
        tasks={t: inputs.add(project.tasks.get(t, stand_in)) for t in {c.task for c in cells}},
        contexts={
            c: inputs.add(
                (contexts or {}).get(c)
                or Context(c, {"AGENTS.md": guidance} if guidance and c != baseline else {})
            )
            for c in sorted({cell.context for cell in cells})
        },
    )
    batch = Batch.save(project.store, plan, inputs, None)
    for cell, run in zip(cells, runs, strict=True):
        files = {
            p: text.encode() if isinstance(text, str) else text for p, text in run.files.items()
        }
        outcome = AgentResult(run.status, files, run.changed_paths, run.tool_calls, error=run.error)
        requests = tuple(Request(run.model, START, c and Usage(1000 * c)) for c in run.cents)
        counts = run.status != "infra-error"
        attempt = Attempt(plan.run_id(cell), 1, START, 12.5, requests, outcome, counts)
        batch.runs.commit(attempt, list(run.events))
    refresh(project, name, code_graders=code_graders)
    return [plan.run_id(cell) for cell in cells]


MISTAKEN = page(
    body="""\
      <p className={css({ color: "#c00", fontWeight: "bold" })}>Overdue</p>
      <Button variant="loud">Pay</Button>
      <button>Cancel</button>
      <img src="/logo.png" />"""
)


def varied_project(folder):
    """Four batches: samples, `first`, `hostile` with markup in every text, and `latest`."""
    project = open_project(folder)
    make_batch(
        project, "demo", grid("bare", 9, 1, model="sample") + grid("new", 1, 1, model="sample")
    )
    make_batch(project, "first", grid("bare", 12) + grid("guided", 6))
    code = page(body=f"      <p style={{{{ color: `#c00` }}}} title={{`{HOSTILE}`}} />")
    hostile = Run(
        context=f"={HOSTILE}",
        task=HOSTILE,
        model=f"@{HOSTILE}",
        files={"page.tsx": code, f"{HOSTILE}.html": HOSTILE, "logo.png": b"\x89PNG\0\xff"},
        error=HOSTILE,
        events=(Event("assistant", f"{HOSTILE}\ud800"), Event("tool-call", HOSTILE, HOSTILE)),
    )
    make_batch(
        project,
        "hostile",
        [hostile, replace(hostile, context="\x1b[31m[bold]bare")],
        baseline=hostile.context,
    )
    said = (Event("user", "Build the page."), Event("assistant", "It is done."))
    odd = [
        Run("guided", TASKS[0], 3, {"page.tsx": MISTAKEN}, cents=(2, 3), events=said),
        replace(
            emptied(Run("bare", TASKS[0], 3), "timeout"), error="It took too long.", cents=(None,)
        ),
        emptied(Run("bare", TASKS[1], 3), "infra-error"),
    ]
    runs = odd + grid("bare", 12) + grid("guided", 2, cents=(5,))
    make_batch(project, "latest", runs, guidance="Weights: regular, medium, semibold.")
    return project


def judge(project, batch, run, score=0.0, reason="No.", error=None):
    """Gives every rubric of the run that score, for 9 cents; or fails with `error`."""
    task = project.batch(batch).plan.runs[run].task
    marks = () if error else tuple((r.id, score, reason) for r in project.tasks[task].rubrics)
    paid = (Request(MODEL, START, Usage(9000)),)
    judgment = Judgment(run, "judge", "v1", 1, marks, error)
    project.batch(batch).judgments.commit(
        Attempt(f"{run}-judge-1", 1, START, 1, paid, judgment, True)
    )
    refresh(project, batch)


def run_id(project, batch, place=0):
    """Of the run at that place in the list that the batch was made from."""
    return list(project.batch(batch).plan.runs)[place]
