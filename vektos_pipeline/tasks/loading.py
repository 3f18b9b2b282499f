"""Reads task folders: the bundled ones, and a team's own."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.file import read_toml
from vektos_pipeline.config.validation import validate
from vektos_pipeline.errors import UserError
from vektos_pipeline.tasks.model import PAGE, Rubric, Step, Task
from vektos_pipeline.tasks.prompts import find_giveaways
from vektos_pipeline.tasks.task_file import TaskFile
from vektos_pipeline.text import read_text

TASK_FILE = "task.toml"
PROMPT_FILE = "prompt.md"
MAX_FILES = 100
MAX_PROMPT_BYTES = 1 << 17

TASK_ID = re.compile(r"[a-z][a-z0-9_-]{0,63}")
TASK_ID_RULE = "a lowercase letter, then up to 63 lowercase letters, digits, - and _"

_LITTER = {"node_modules", "__MACOSX", "Thumbs.db", "desktop.ini"}


def load_tasks(
    folders: Sequence[Path] = (), *, components: Collection[str] = (), tokens: Collection[str] = ()
) -> dict[str, Task]:
    """The bundled tasks and those in `folders`, by id. Each folder is a task, or holds tasks.

    A bundled task with a family gives way to a team's of the same name, which may be the older.
    A prompt in `folders` that names one of `components` or `tokens` is refused.
    """
    places = {place.name: place for place in _task_folders(bundled("tasks"))}
    tasks = {name: load_task(place) for name, place in places.items()}
    replaceable = {name for name, task in tasks.items() if task.family}
    for folder in folders:
        for place in _task_folders(folder):
            task = load_task(place)
            if task == tasks.get(task.id):
                continue
            if task.id not in tasks or task.id in replaceable:
                replaceable.discard(task.id)
                _refuse_giveaways(task, place, components, tokens)
                tasks[task.id], places[task.id] = task, place
            else:
                raise UserError(
                    f"{place} has the same name as the task {places[task.id]}. Rename the folder."
                )
    return dict(sorted(tasks.items()))


def basic_tasks() -> dict[str, Task]:
    """The bundled tasks that belong to no family."""
    return {name: task for name, task in load_tasks().items() if not task.family}


def load_task(folder: Path) -> Task:
    """The task in `folder`, whose name is its id."""
    name = folder.resolve().name
    if not TASK_ID.fullmatch(name):
        raise UserError(f"{folder}: a task's name is {TASK_ID_RULE}. Rename the folder.")
    written = _read_task_file(_child(folder, TASK_FILE))
    prompt_file = _child(folder, PROMPT_FILE)
    prompt = read_text(prompt_file, limit=MAX_PROMPT_BYTES).rstrip()
    if not prompt:
        raise UserError(f"{prompt_file} is empty. Describe the page in it.")
    if (misnamed := _child(folder, "fixtures")).exists():
        raise UserError(f"{misnamed} would not reach the agent. Rename it to fixture.")
    start = _read_page(_child(folder, "start"))
    if written.migrate and not start:
        raise UserError(
            f"{_child(folder, TASK_FILE)} sets migrate, but there is nothing to migrate. "
            f"Add start/{PAGE}, or remove the key."
        )
    return Task(
        id=name,
        title=written.title,
        prompt=prompt,
        fixture=_read_files(_child(folder, "fixture")),
        required_texts=tuple(dict.fromkeys(written.required_texts)),
        kinds=tuple(dict.fromkeys(written.kinds)),
        rubrics=tuple(Rubric(**rubric.model_dump()) for rubric in written.rubrics),
        steps=tuple(Step(**step.model_dump()) for step in written.steps),
        reference=_read_page(_child(folder, "reference")),
        family=written.family,
        sealed=written.sealed,
        start=start,
        migrate=written.migrate,
    )


def _task_folders(folder: Path) -> list[Path]:
    if _is_task(folder):
        return [folder]
    if found := [child for child in _entries(folder) if child.is_dir() and _is_task(child)]:
        return found
    raise UserError(f"{folder} holds no task. Make one with `vektos task new`.")


def _is_task(folder: Path) -> bool:
    """Either file makes a task, so that the lack of the other is reported and not passed over."""
    return any(_child(folder, name).exists() for name in (TASK_FILE, PROMPT_FILE))


def _entries(folder: Path) -> list[Path]:
    """What a folder holds, less what editors and file managers leave in it."""
    try:
        children = sorted(folder.iterdir())
    except OSError as error:
        raise UserError(f"{folder} cannot be listed: {error.strerror}. Check the path.") from error
    return [c for c in children if not (c.name in _LITTER or c.name[0] == "." or c.name[-1] == "~")]


def _child(folder: Path, name: str) -> Path:
    """`folder / name` in any letter case, so that a task reads alike on every file system."""
    return next((c for c in _entries(folder) if c.name.lower() == name), folder / name)


def _read_task_file(path: Path) -> TaskFile:
    file = read_toml(path)
    written = validate(file, TaskFile, file.data)
    ids = [rubric.id for rubric in written.rubrics]
    for index, name in enumerate(ids):
        if name in ids[:index]:
            raise file.error(("rubrics", index, "id"), f"{name!r} is used twice. Rename one.")
    return written


def _read_page(folder: Path) -> dict[str, str]:
    files = _read_files(folder)
    if files and PAGE not in files:
        raise UserError(f"{folder} has no {PAGE}. Add it, or remove the folder.")
    return files


def _read_files(folder: Path) -> dict[str, str]:
    if folder.is_file():
        raise UserError(f"{folder} is not a folder. Make it one, and put the file inside.")
    files: dict[str, str] = {}
    for path in _walk(folder) if folder.exists() else ():
        if len(files) == MAX_FILES:
            raise UserError(f"{folder} holds over {MAX_FILES} files. Keep what the page needs.")
        files[path.relative_to(folder).as_posix()] = read_text(path)
    return files


def _walk(path: Path) -> Iterator[Path]:
    # A fixture is sent to a model's provider, so a link must not pull other files into it.
    if path.is_symlink():
        raise UserError(f"{path} is a link. Put a copy of what it points to in its place.")
    if path.is_dir():
        for child in _entries(path):
            yield from _walk(child)
    else:
        yield path


def _refuse_giveaways(
    task: Task, folder: Path, components: Collection[str], tokens: Collection[str]
) -> None:
    if found := next(find_giveaways(task.prompt, components, tokens), None):
        raise UserError(
            f"{_child(folder, PROMPT_FILE)}:{found.line}: the prompt names {found.name!r} from the "
            "design system, which gives every context the answer. Say what the page must do "
            "instead, or put a label that the page shows in double quotes."
        )
