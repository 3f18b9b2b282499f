"""Has a model mark a solution against its task's hidden rubrics."""

import re
from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from vektos_pipeline.agents.model import Assignment, Journal
from vektos_pipeline.agents.waiting import Patience
from vektos_pipeline.config.judge import JudgeOptions
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.fingerprint import code_digest, digest
from vektos_pipeline.judge.verdict import Mark, Verdict, read_verdict
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.tasks.model import FIXTURE_FOLDER, SOLUTION_FOLDER, Task
from vektos_pipeline.text import decode

MAX_CODE_CHARACTERS = 200_000

_PROMPT = Path(__file__).with_name("prompt.md.jinja")


def version() -> str:
    """Of the prompt alone: a new version has a resumed batch pay for its judgments again."""
    return code_digest(_PROMPT)


def judge_sample(
    options: JudgeOptions,
    task: Task,
    system: DesignSystem,
    files: Mapping[str, bytes | str],
    journal: Journal,
    patience: Patience | None = None,
) -> Verdict:
    """One opinion of the solution in `files`. It is not told the context, agent or model."""
    from vektos_pipeline.agents.registry import get_agent

    if not task.rubrics:
        return Verdict(error="The task has no rubrics.")
    code = _readable(files)
    if not code:
        return Verdict(tuple(Mark(each.id, 0.0, "There is no code.") for each in task.rubrics))
    if sum(map(len, code.values())) > MAX_CODE_CHARACTERS:
        # A part of the code would be judged as if it were the whole.
        return Verdict(error=f"The solution is over {MAX_CODE_CHARACTERS:,} characters.")
    prompt = _prompt(task, system, code)
    assignment = Assignment(
        prompt,
        {},
        Context("bare"),
        options.model,
        options.timeout_s,
        patience=patience or Patience(),
    )
    outcome = get_agent(options.agent).run(assignment, journal)
    if outcome.status not in ("completed", "no-output"):
        error = f"The judge ended with {outcome.status}: {outcome.error}"
        return Verdict((), error, outcome.needs_user, outcome.retry, outcome.answered_by)
    return read_verdict(outcome.reply, [rubric.id for rubric in task.rubrics])


def _readable(files: Mapping[str, bytes | str]) -> dict[str, str]:
    """The files that are text, less an agent's notes, which could give away its context."""
    texts = {}
    for path, content in sorted(files.items()):
        try:
            text = content if isinstance(content, str) else decode(content)
        except ValueError:
            continue
        if text.strip() and not path.lower().endswith((".md", ".txt")):
            texts[f"{SOLUTION_FOLDER}/{path}"] = text
    return texts


def _prompt(task: Task, system: DesignSystem, code: Mapping[str, str]) -> str:
    environment = Environment(undefined=StrictUndefined, trim_blocks=True)
    template = environment.from_string(_PROMPT.read_text(encoding="utf-8"))
    expected = {kind: system.kinds.get(kind) for kind in task.kinds}
    words = {word for text in code.values() for word in re.findall(r"\w+", text)}
    relevant = words | set(expected.values())
    return template.render(
        task=task,
        system=system,
        expected=[f"{kind} (`{name}`)" if name else kind for kind, name in expected.items()],
        components=[each for each in system.components if each.name.split(".")[0] in relevant],
        files={f"{FIXTURE_FOLDER}/{path}": text for path, text in task.fixture.items()}
        | dict(code),
        # Code cannot hold its own hash, so it cannot fake the end of its block.
        boundary=digest(code),
    )
