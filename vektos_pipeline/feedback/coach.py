"""The feedback of the context `checked`. It goes by the files, so every agent gets the same."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from vektos_pipeline.feedback.wording import MOST_TOLD, describe
from vektos_pipeline.graders.added import Graded, added
from vektos_pipeline.graders.api_fidelity import SYSTEM_UNUSED
from vektos_pipeline.graders.code.runs import source_text
from vektos_pipeline.graders.violation import Violation
from vektos_pipeline.tasks.model import PAGE, SOLUTION_FOLDER

_FOLDER = f"{SOLUTION_FOLDER}/"


class Coach:
    """Follows one attempt, and tells it of each mistake once."""

    def __init__(
        self,
        grade: Callable[[Mapping[str, bytes]], Sequence[Violation]],
        workspace: Mapping[str, bytes],
    ) -> None:
        """`grade` takes files by their path under `src/task/`."""
        self._grade = grade
        self._files = _solution(workspace)
        self._start = self._known = self._graded()

    def review(self, workspace: Mapping[str, bytes | None]) -> str:
        """What has come in since the last review. Empty if there is nothing to say."""
        if (files := _solution(workspace)) == self._files:
            return ""
        self._files = files
        now = self._graded()
        # What the task began with is not the agent's, even if it has left and come back.
        own = {_place(violation) for violation in added(self._start, now)}
        new = [violation for violation in added(self._known, now) if _place(violation) in own]
        untold = set(map(_place, new[MOST_TOLD:]))
        self._known = Graded(now.texts, [v for v in now.violations if _place(v) not in untold])
        return describe([replace(v, file=_FOLDER + v.file) for v in new])

    def _graded(self) -> Graded:
        found = self._grade(self._files)
        if PAGE not in self._files:  # It may have begun with its data.
            found = [violation for violation in found if violation.rule != SYSTEM_UNUSED.name]
        return Graded({path: source_text(data) for path, data in self._files.items()}, found)


def _solution(workspace: Mapping[str, bytes | None]) -> dict[str, bytes]:
    return {
        path.removeprefix(_FOLDER): content
        for path, content in workspace.items()
        if path.startswith(_FOLDER) and content is not None
    }


def _place(violation: Violation) -> Violation:
    """`added` changes a finding's count of uses, and nothing else of it."""
    return replace(violation, uses=1)
