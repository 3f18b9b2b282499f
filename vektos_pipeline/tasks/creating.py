"""Starts a team's own task, from a small example or from a page of theirs."""

import re
from collections.abc import Mapping
from pathlib import Path

from vektos_pipeline.errors import UserError
from vektos_pipeline.tasks.loading import TASK_ID, TASK_ID_RULE, basic_tasks

TEMPLATES = Path(__file__).with_name("templates")


def create_task(name: str, parent: Path, start: Mapping[str, str] | None = None) -> Path:
    """Makes `parent/name`, a task that runs as it is. Nothing is ever overwritten.

    With `start`, the task is to edit those files.
    """
    if not TASK_ID.fullmatch(name):
        raise UserError(f"{name!r} cannot name a task. Use {TASK_ID_RULE}, as in saved-addresses.")
    if name in basic_tasks():
        raise UserError(f"There is already a bundled task named {name!r}. Choose another name.")
    template = TEMPLATES / ("edit" if start else "page")
    files = {str(f.relative_to(template)): f.read_text("utf-8") for f in template.rglob("*.*")}
    files |= {f"start/{path}": text for path, text in (start or {}).items()}
    folder = parent / name
    try:
        if folder.exists() or folder.is_symlink():
            raise UserError(f"{folder} already exists. Edit it, or choose another name.")
        for path, text in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, "utf-8")
    except OSError as error:
        raise UserError(f"{folder} cannot be made: {error.strerror}. Check the path.") from error
    return folder


def name_for(page: Path) -> str:
    """`edit-order-list` for OrderList.tsx, and for order-list/page.tsx."""
    stem = page.resolve().parent.name if page.stem.lower() in ("page", "index") else page.stem
    words = re.findall(r"[A-Z]?[a-z0-9]+|[A-Z]+(?![a-z])", stem)
    return "-".join(["edit", *words]).lower()[:64]
