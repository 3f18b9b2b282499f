"""From a writer's reply to a file that is worth paying to test."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from vektos_pipeline.audit.model import estimate_tokens
from vektos_pipeline.audit.truth import find_untrue
from vektos_pipeline.batches.project import Project
from vektos_pipeline.config.run import output_folder, task_folders
from vektos_pipeline.config.secrets import Secrets
from vektos_pipeline.contexts.files import SKILL_FILE, description_of
from vektos_pipeline.contexts.team_code import TeamCode
from vektos_pipeline.improve.records import JobPlan, Round
from vektos_pipeline.tasks.model import Task
from vektos_pipeline.text import counted, storable

QUOTED_WORDS = 8
"""So many words of a task's prompt in a row are a quotation."""

_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})\s*([^`]*)")
_SHORTEST_TEXT = 6
_FAULTS_TOLD = 5


class Refused(Exception):
    """Its message is shown to the writer, so it says nothing of a sealed task."""


def file_in(reply: str) -> str:
    """The content of the one fenced block.

    Models often fence a file no more strongly than the examples in it, which Markdown would end
    at the first example. So a fence that names a language opens a block within the block.
    """
    blocks: list[list[str]] = []
    opened: list[str] = []
    for line in re.split(r"\r\n?|\n", storable(reply)):
        fence, was_open = _FENCE.fullmatch(line), bool(opened)
        if fence and not opened:
            opened.append(fence[1])
            blocks.append([])
        elif fence and fence[1].startswith(opened[-1]):
            opened = [*opened, fence[1]] if fence[2] else opened[:-1]
        if was_open and opened:
            blocks[-1].append(line)
    if opened:
        raise Refused("The reply's fenced block is never closed.")
    if len(blocks) != 1:
        raise Refused(f"The reply has {counted(len(blocks), 'fenced block')}, and not one.")
    if not (text := "\n".join(blocks[0]).strip()):
        raise Refused("The reply's fenced block is empty.")
    return f"{text}\n"


def check(
    project: Project, plan: JobPlan, text: str, history: Sequence[Round], code: TeamCode
) -> None:
    """Raises `Refused` for a file that may not be tested."""
    if (size := estimate_tokens(text)) > plan.max_tokens:
        raise Refused(f"It has about {size:,} tokens, and may have {plan.max_tokens:,}.")
    if twin := next((each for each in history if each.text.split() == text.split()), None):
        raise Refused(f"It is the same as {plan.context_name(twin.number)}.")
    if Secrets().scrub_file(text.encode()) != text.encode():
        raise Refused("It holds a credential.")
    if (plan.skill_file or "").partition("/")[2] == SKILL_FILE and not description_of(text):
        raise Refused("It does not start with a skill's front matter: `name` and `description`.")
    for names, is_told in ((plan.tasks, True), (plan.sealed_tasks, False)):
        tasks = (project.tasks[name] for name in names)
        if quoted := next(quotations(text, tasks, known=plan.text), None):
            raise Refused(f"It holds a task's own text{f': {quoted!r}' if is_told else ''}.")
    if faults := untruths(text, code):
        raise Refused(f"It does not pass the audit. {' '.join(faults[:_FAULTS_TOLD])}")


def team_code(project: Project, output: Path) -> TeamCode:
    """The app, whose own names the audit lets pass. Tasks and agents' pages are no part of it."""
    code = TeamCode.read(project.snapshot.system, project.config)
    apart = [output, output_folder(project.config), *task_folders(project.config)]
    folders = {folder.resolve() for folder in apart}
    own = (path for path in code.files if folders.isdisjoint(Path(path).resolve().parents))
    return replace(code, files={path: code.files[path] for path in own})


def untruths(text: str, code: TeamCode) -> list[str]:
    found = find_untrue(text, code.system, code=code)
    return [f"Line {each.line}: {each.message}" for each in found]


def quotations(text: str, tasks: Iterable[Task], known: str) -> Iterator[str]:
    """The tasks' own texts that are in `text` and were not in `known`. A plain word is nobody's."""
    new_phrases = _phrases(text) - _phrases(known)
    now, before = " ".join(text.split()), " ".join(known.split())
    for task in tasks:
        of_steps = (each for step in task.steps for each in (step.name, step.text) if each)
        title = [task.title] if len(task.title.split()) > 2 else []
        for own in (*task.required_texts, *of_steps, *title):
            if len(own) >= _SHORTEST_TEXT and not own.isalpha():
                whole = re.compile(rf"(?<!\w){re.escape(own)}(?!\w)")
                if whole.search(now) and not whole.search(before):
                    yield own
        yield from map(" ".join, sorted(new_phrases & _phrases(task.prompt)))


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.casefold())
    return set(zip(*(words[start:] for start in range(QUOTED_WORDS)), strict=False))
