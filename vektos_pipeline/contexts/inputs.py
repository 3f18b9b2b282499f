"""What contexts are built from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from vektos_pipeline.bundled import bundled
from vektos_pipeline.config.contexts import ContextOptions
from vektos_pipeline.config.file import ConfigFile, Key
from vektos_pipeline.contexts.files import instructions_in, skills_in
from vektos_pipeline.contexts.sources import Source, read_source
from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.loading import bundled_system
from vektos_pipeline.systems.model import Snapshot

T = TypeVar("T")
Reader = Callable[[Iterable[Source]], T]


@dataclass(frozen=True)
class Inputs:
    config: ConfigFile
    options: ContextOptions
    snapshot: Snapshot

    def instructions(self) -> dict[str, str]:
        """The files of `context.agents_md`."""
        return self._guidance(instructions_in, "agents_md", default="AGENTS.md")

    def skills(self) -> dict[str, bytes]:
        """The skills of `context.skill_dirs`."""
        return self._guidance(skills_in, "skill_dirs", default="skills")

    def read(self, reader: Reader[T], written: Sequence[str], key: Key) -> T:
        """The sources that are `written` at `key` of the configuration."""
        try:
            return reader(read_source(self.config.root, source) for source in written)
        except UserError as error:
            raise self.config.error(key, str(error)) from error

    def _guidance(self, reader: Reader[T], option: str, default: str) -> T:
        written = getattr(self.options.guidance, option)
        if written is None and self.snapshot.bundled:
            return reader([self._renamed(read_source(bundled("design_system"), default))])
        return self.read(reader, written or (), ("context", option))

    def _renamed(self, source: Source) -> Source:
        """The bundled system's guidance, for the `package_name` that it goes by."""
        names = bundled_system().name.encode(), self.snapshot.system.name.encode()
        if isinstance(source.content, bytes):
            return replace(source, content=source.content.replace(*names))
        files = {path: content.replace(*names) for path, content in source.content.items()}
        return replace(source, content=files)
