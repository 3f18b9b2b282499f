"""What `vektos grade` would find after some edits, and did not find before them."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from vektos_pipeline.cli.grading.baseline import find_baseline
from vektos_pipeline.cli.grading.excerpts import Excerpts
from vektos_pipeline.cli.grading.files import read_files
from vektos_pipeline.cli.grading.linter import Linter
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.errors import UserError
from vektos_pipeline.feedback.edits import Edit, committed
from vektos_pipeline.feedback.wording import describe
from vektos_pipeline.graders.added import Graded, added
from vektos_pipeline.graders.engine import Engine
from vektos_pipeline.graders.knowledge.ownership import without_bundles
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.graders.policy import Findings
from vektos_pipeline.graders.violation import Grade, Violation
from vektos_pipeline.syntax.project import Project, is_gradable
from vektos_pipeline.syntax.source import SIZE_LIMIT
from vektos_pipeline.text import decode, read_text
from vektos_pipeline.tsconfig import AliasesOnDisk

# A constant is a finding only where a style uses it. A few of its users are enough to tell.
_MOST_IMPORTERS = 10
_WITHOUT_MARKUP = (".ts", ".js", ".mjs", ".cjs")


class EditChecker:
    """Grades only the edited files, but among the project's others, whose values they may use."""

    def __init__(self, config: ConfigFile, design_system: Path | None = None) -> None:
        self._config, self._design_system = config, design_system

    @cached_property
    def _linter(self) -> Linter:
        # Not at once, so that a server with a broken `[grade]` still answers everything else.
        return Linter(self._config, self._design_system, (), (), cached=False)

    def check(self, edits: Sequence[Edit]) -> Findings:
        policy = self._linter.policy
        edited = {_name(edit.path): edit for edit in edits if not policy.excludes(str(edit.path))}
        files: Mapping[str, bytes] = {}
        # Without a configuration, nothing says where the project ends.
        if edited and self._config.path.is_file():
            files = read_files([self._config.root]).contents
            edited = {n: e for n, e in edited.items() if n in files or not self._is_inside(e.path)}
        texts = {name: edit.after for name, edit in edited.items()}
        contents = _with(files, texts)
        project = self._project(contents)
        modules = (name for name in edited if name.lower().endswith(_WITHOUT_MARKUP))
        importers = sorted({path for name in modules for path in project.importers(name)})
        paths = list(dict.fromkeys([*edited, *importers[:_MOST_IMPORTERS]]))
        if not (found := self._grade(project, paths, needed=edited)):
            return Findings()
        old_texts = {name: edit.before or "" for name, edit in edited.items()}
        earlier = self._project(_with(files, old_texts))
        earlier.reuse(project)
        old = self._grade(earlier, paths, needed=())
        new = policy.apply(Grade(added(Graded(old_texts, old), Graded(texts, found))))
        if not new.violations or not (
            baseline := find_baseline(self._config, policy.baseline_file)
        ):
            return new
        # It is shown them all, or it would take the copy of an old finding for that finding.
        failing = policy.apply(Grade(found)).violations
        unknown = baseline.compare(failing, Excerpts(contents), {v.file for v in failing}).new
        mistakes = {(v.file, v.rule, v.value) for v in unknown}
        kept = [v for v in new.violations if (v.file, v.rule, v.value) in mistakes]
        return replace(new, violations=kept)

    def check_code(self, filename: str, code: str) -> str:
        """What to tell an agent of a file that it has written, or means to write."""
        if not is_gradable(filename):
            raise UserError("filename should end in .tsx, .ts, .jsx, .js, .css, .scss or .sass.")
        path = self._config.locate(filename)
        after = decode(code.encode(errors="replace"))
        found = self.check([Edit(path, self._earlier(path, after), after)])
        return describe([*found.violations, *found.warnings]) or "No new findings."

    def _earlier(self, path: Path, code: str) -> str | None:
        """The last commit comes first: the file on disk may be the agent's own draft."""
        if not self._is_inside(path):
            return None
        if (text := committed(path)) is None:
            text = read_text(path, limit=SIZE_LIMIT)
            return None if text.strip() == code.strip() else text
        return text

    def _is_inside(self, path: Path) -> bool:
        """Whether it is a file in the project's folder."""
        return path.is_file() and path.resolve().is_relative_to(self._config.root.resolve())

    def _project(self, contents: Mapping[str, bytes]) -> Project:
        ownership, excludes = self._linter.ownership, self._linter.policy.excludes
        return Project(
            without_bundles(contents),
            vocabulary_of(self._linter.system),
            ownership,
            AliasesOnDisk(),
            lambda path, content: excludes(path) or ownership.is_exempt(path, content),
        )

    def _grade(
        self, project: Project, paths: Sequence[str], needed: Container[str]
    ) -> list[Violation]:
        """Raises if a grader fails, or if a `needed` file cannot be graded."""
        engine = Engine(self._linter.graders.graders, self._linter.system)
        tally = engine.check_files(project, paths)
        gaps = [f"{path} {reason}" for path, reason in tally.unreadable.items() if path in needed]
        if reasons := [*gaps, *tally.crashed.values()]:
            raise UserError(reasons[0])
        return engine.settle(tally).violations


def _with(files: Mapping[str, bytes], texts: Mapping[str, str]) -> dict[str, bytes]:
    return {**files, **{name: text.encode(errors="replace") for name, text in texts.items()}}


def _name(path: Path) -> str:
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()
