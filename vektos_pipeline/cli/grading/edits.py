"""What `vektos grade` would find after some edits, and did not find before them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from vektos_pipeline.cli.grading.files import read_files
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.feedback.edits import Edit, committed
from vektos_pipeline.feedback.wording import describe
from vektos_pipeline.graders.added import Graded, added
from vektos_pipeline.graders.engine import Engine, Tally
from vektos_pipeline.graders.knowledge.ownership import Ownership
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.graders.policy import Findings, Policy
from vektos_pipeline.graders.source import SourceGraders
from vektos_pipeline.graders.violation import Grade
from vektos_pipeline.syntax.project import Project, is_gradable
from vektos_pipeline.syntax.source import SIZE_LIMIT
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.text import decode, read_text
from vektos_pipeline.tsconfig import AliasesOnDisk

# A constant is a finding only where a style uses it. A few of its users are enough to tell.
_MOST_IMPORTERS = 10
_WITHOUT_MARKUP = (".ts", ".js", ".mjs", ".cjs")


class EditChecker:
    """Grades only the edited files, but among the project's others, whose values they may use."""

    def __init__(self, config: ConfigFile, system: DesignSystem) -> None:
        self._config, self._system = config, system
        self._engine = Engine(SourceGraders.load(config).graders, system)
        self._policy = Policy(config, self._engine.graders)

    def check(self, edits: Sequence[Edit]) -> Findings:
        named = {
            _name(edit.path): edit for edit in edits if not self._policy.excludes(str(edit.path))
        }
        files: Mapping[str, bytes] = {}
        # Without a configuration, nothing says where the project ends.
        if named and self._config.path.is_file():
            files = read_files([self._config.root]).contents
            named = {n: e for n, e in named.items() if n in files or not self._is_inside(e.path)}
        texts = {name: edit.after for name, edit in named.items()}
        project = self._project(files, texts)
        modules = (name for name in named if name.lower().endswith(_WITHOUT_MARKUP))
        importers = sorted({path for name in modules for path in project.importers(name)})
        paths = list(dict.fromkeys([*named, *importers[:_MOST_IMPORTERS]]))
        tally = self._engine.check_files(project, paths)
        _refuse_gaps(tally, named)
        if not (found := self._engine.settle(tally).violations):
            return Findings()
        old_texts = {name: edit.before or "" for name, edit in named.items()}
        old = self._engine.settle(self._engine.check_files(self._project(files, old_texts), paths))
        new = added(Graded(old_texts, old.violations), Graded(texts, found))
        return self._policy.apply(Grade(new))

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

    def _project(self, files: Mapping[str, bytes], texts: Mapping[str, str]) -> Project:
        root = self._config.root.resolve() if "design_system" in self._config.data else None
        ownership = Ownership(self._system, root)
        contents = {**files, **{name: t.encode(errors="replace") for name, t in texts.items()}}
        dialect = vocabulary_of(self._system)
        return Project(contents, dialect, ownership, AliasesOnDisk(), ownership.is_exempt)


def _name(path: Path) -> str:
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()


def _refuse_gaps(tally: Tally, edited: Mapping[str, Edit]) -> None:
    for name in edited.keys() & tally.unreadable.keys():
        raise UserError(f"{name} {tally.unreadable[name]}")
    for reason in tally.crashed.values():
        raise VektosError(reason)
