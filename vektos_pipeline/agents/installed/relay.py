"""Answers a program's after-tool hook from this process, which has the graders and the journal."""

import shlex
from pathlib import Path

from vektos_pipeline.agents.failures import Failure
from vektos_pipeline.agents.installed.fixture import Fixture
from vektos_pipeline.agents.recorder import Recorder
from vektos_pipeline.agents.workspace import compare
from vektos_pipeline.feedback.conventions import Convention

_SCRIPT = Path(__file__).with_name("relay.sh")
_FOLDER = "feedback"
_NEVER_ASKED = Failure(
    "infra-error",
    "The program ran no hook, so the context's feedback did not reach it. "
    "Update it, and see that your administrator's settings allow hooks.",
    needs_user=True,
)


def relay_hook(fixture: Fixture) -> dict[str, str]:
    """The hook, for a program's settings. It is for every tool, since a shell can edit too."""
    words = ["sh", str(_SCRIPT), str(fixture.folder_aside(_FOLDER))]
    return {"type": "command", "command": shlex.join(words)}


class Relay:
    def __init__(self, convention: Convention, fixture: Fixture, recorder: Recorder) -> None:
        self._convention, self._fixture, self._recorder = convention, fixture, recorder
        self._was_asked = False

    def answer(self) -> None:
        """Lets every hook that is waiting go on."""
        for asked in (self._fixture.scratch / _FOLDER).glob("*.asked"):
            self._was_asked = True
            text = self._recorder.feedback(self._fixture.read_solution())
            reply = self._convention.note(text) if text else ""
            asked.with_suffix(".answer").write_text(reply, encoding="utf-8")
            asked.unlink()

    def verdict(self) -> Failure | None:
        """A program passes over a hook in silence, and such a run would measure another context."""
        if self._was_asked or not compare(self._fixture.files, self._fixture.read()).files:
            return None
        return _NEVER_ASKED
