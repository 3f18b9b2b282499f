"""Follows Sass variables and the arguments of mixins to the declarations that use them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property

from vektos_pipeline.syntax.flow import Flow
from vektos_pipeline.syntax.model import Dialect, Style
from vektos_pipeline.syntax.reads import Reads
from vektos_pipeline.syntax.sass import SASS, SassSheet, Span, Variable, normal
from vektos_pipeline.syntax.source import Unreadable

_READ = re.compile(r"(?P<get>map[.-]get\(\s*)?(?P<module>[\w-]+\.)?\$(?P<name>[\w-]++)(?!\s*:)")
_KEYS = re.compile(r"""((?:\s*+,\s*+["']?[\w-]++["']?)++)\s*+\)""")
_DECLARED = re.compile(rb"(\$[\w-]++)\s*+:|(?:@mixin\s++|\n=)([\w-]++)")
_COLOR = re.compile(r"#[\da-f]{3,8}\b|\b(?:rgb|hsl|oklch|oklab)a?\(\s*[\d.]", re.I)


class SassValues:
    """A literal is one finding where it stands, however many declarations it ends up in."""

    def __init__(
        self,
        files: Mapping[str, bytes],
        dialect: Dialect,
        sheet_of: Callable[[str], SassSheet | None],
        is_in_system: Callable[[str], bool],
        reads: Reads,
    ) -> None:
        self._files, self._dialect, self._reads = files, dialect, reads
        self._sheet_of, self._is_in_system = sheet_of, is_in_system

    def styles(self, sheet: SassSheet, flow: Flow) -> Iterator[Style]:
        """What a file styles with, besides the values that its declarations spell out."""
        for style in sheet.styles:
            if "$" in style.value and not style.property.startswith("--"):
                yield from self._behind(style, style, sheet, flow)
        for argument in sheet.arguments:
            for other in self._sheets_with(argument.mixin, sheet):
                mixin = other.mixins.get(argument.mixin)
                by_position = mixin.parameters[argument.position :][:1] if mixin else []
                names = [argument.keyword] if argument.keyword else by_position
                flow.spend(len(other.styles))
                for reader in other.styles if mixin and names else ():
                    is_inside = mixin and _holds(mixin.body, reader)
                    if is_inside and any(name in names for name, *_ in _reads(reader.value)):
                        reader = reader._replace(around=argument.style.around)
                        yield _taken_over(argument.style, reader)
                        yield from self._behind(argument.style, reader, sheet, flow)
        # A colour is raw wherever it goes. A length may be for a media query.
        values = [argument.style for argument in sheet.arguments]
        for name, variables in sheet.variables.items():
            if not self._dialect.is_system_variable(f"${name}"):
                values += (variable.style for variable in variables if variable.style)
        yield from (style for style in values if _COLOR.search(style.value))

    def _behind(self, start: Style, reader: Style, sheet: SassSheet, flow: Flow) -> Iterator[Style]:
        pending, seen = [(start, sheet)], {start.place}
        for style, owner in pending:
            for name, keys, is_foreign in _reads(style.value):
                found = list(self._look_up(name, style, owner, is_foreign))
                flow.spend(len(found))
                for (value, its_keys, _), declarer in found:
                    is_read = all(a == b for a, b in zip(keys, its_keys, strict=False))
                    if value and is_read and value.place not in seen:
                        seen.add(value.place)
                        pending.append((value, declarer))
                        yield _taken_over(value, reader)

    def _look_up(
        self, name: str, at: Style, sheet: SassSheet, is_foreign: bool
    ) -> Iterator[tuple[Variable, SassSheet]]:
        own = [] if is_foreign else sheet.variables.get(name, [])
        if visible := [one for one in own if one.scope is None or _holds(one.scope, at)]:
            innermost = max(one.scope or (-1, -1) for one in visible)
            if not self._is_in_system(sheet.path):
                yield from ((v, sheet) for v in visible if (v.scope or (-1, -1)) == innermost)
        elif not self._dialect.is_system_variable(f"${name}"):
            for other in self._sheets_with(f"${name}", sheet):
                yield from ((v, other) for v in other.variables.get(name, ()) if v.scope is None)

    def _sheets_with(self, name: str, user: SassSheet) -> Iterator[SassSheet]:
        """Those that declare a variable or a mixin: the user, else what it imports, else any."""
        self._reads.asked.add(("sass", name))
        paths = [path for path in self.declaring.get(name, ()) if not self._is_in_system(path)]
        if user.path in paths and not name.startswith("$"):
            paths = [user.path]
        stems = {_stem(imported.module) for imported in user.imports}
        for path in [path for path in paths if _stem(path) in stems] or paths:
            # An unreadable file is reported when its own turn comes.
            with suppress(Unreadable):
                if sheet := self._sheet_of(path):
                    yield sheet

    @cached_property
    def declaring(self) -> dict[str, list[str]]:
        # From the text, so that only the files that matter are parsed.
        found = defaultdict(list)
        for path, content in self._files.items():
            if path.lower().endswith(SASS):
                declared = _DECLARED.findall(b"\n" + content.replace(b"\0", b""))
                for name in {normal((variable or mixin).decode()) for variable, mixin in declared}:
                    found[name].append(path)
        return found


def _reads(value: str) -> Iterator[tuple[str, list[str], bool]]:
    """Each variable in a value, the keys that it is read by, and whether it has a namespace."""
    for read in _READ.finditer(value):
        keys = _KEYS.match(value, read.end()) if read["get"] else None
        yield normal(read["name"]), re.findall(r"[\w-]+", keys[1] if keys else ""), bool(read[2])


def _holds(span: Span, style: Style) -> bool:
    return span[0] <= style.place.start < span[1]


def _stem(path: str) -> str:
    return path.rpartition("/")[2].lstrip("_").partition(".")[0]


def _taken_over(value: Style, reader: Style) -> Style:
    return reader._replace(value=value.value, place=value.place, is_dynamic=value.is_dynamic)
