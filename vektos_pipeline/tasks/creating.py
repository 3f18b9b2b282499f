"""Starts a team's own task, from a small example."""

import shutil
from pathlib import Path

from vektos_pipeline.errors import UserError
from vektos_pipeline.tasks.loading import TASK_ID, TASK_ID_RULE, load_tasks

TEMPLATE = Path(__file__).with_name("template")


def create_task(name: str, parent: Path) -> Path:
    """Makes `parent/name`, a task that runs as it is. Nothing is ever overwritten."""
    if not TASK_ID.fullmatch(name):
        raise UserError(f"{name!r} cannot name a task. Use {TASK_ID_RULE}, as in saved-addresses.")
    if name in load_tasks():
        raise UserError(f"There is already a bundled task named {name!r}. Choose another name.")
    folder = parent / name
    try:
        if folder.exists() or folder.is_symlink():
            raise UserError(f"{folder} already exists. Edit it, or choose another name.")
        # File by file, because an installed package's read-only modes must not be copied.
        for source in TEMPLATE.rglob("*.*"):
            target = folder / source.relative_to(TEMPLATE)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    except OSError as error:
        raise UserError(f"{folder} cannot be made: {error.strerror}. Check the path.") from error
    return folder
