"""Reads stylesheets: custom properties by theme, Tailwind's directives, and class names."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import tinycss2

from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.sources import Sources, shown
from vektos_pipeline.systems.tokens.selectors import Scope, narrow, narrow_by_condition
from vektos_pipeline.systems.tokens.variables import LIGHT, Variable
from vektos_pipeline.toolchain.manifests import export_targets

DEEPEST_NESTING = 64

_NOT_STRUCTURE = re.compile(r"""/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\\.""", re.S)
_CLASS = re.compile(r"\.(-?[A-Za-z_][\w-]*)")
_STOCK_IMPORT = re.compile(r"tailwindcss(/(theme|index)(\.css)?)?")


@dataclass(frozen=True)
class ThemeEntry:
    """A declaration in `@theme`."""

    name: str
    value: str
    place: str
    inline: bool = False


@dataclass(frozen=True)
class Plugin:
    """A `@plugin` rule."""

    name: str
    options: dict[str, str]
    file: Path


@dataclass
class Sheet:
    """What the token sources declare, in the order of the cascade."""

    variables: dict[str, Variable] = field(default_factory=dict)
    local: dict[str, Variable] = field(default_factory=dict)
    """Custom properties that only a component's rule declares."""
    classes: set[str] = field(default_factory=set)
    theme: list[ThemeEntry] = field(default_factory=list)
    imports_tailwind: bool = False
    prefix: str = ""
    configs: list[Path] = field(default_factory=list)
    """Tailwind configurations named by `@config`."""
    plugins: list[Plugin] = field(default_factory=list)

    def declare(self, name: str, value: str, scope: Scope, place: str) -> Variable:
        variable = (self.local if scope.local else self.variables).setdefault(name, Variable(place))
        if not scope.weak or scope.theme not in variable.values:
            variable.values[scope.theme] = value
        return variable


@dataclass
class StylesheetReader:
    sheet: Sheet
    sources: Sources
    _seen: set[tuple[Path, str]] = field(default_factory=set)
    _depth: int = 0

    def read_file(self, path: Path, theme: str = LIGHT) -> None:
        if (path.resolve(), theme) not in self._seen:
            self._seen.add((path.resolve(), theme))
            self.read_text(self.sources.text(path), path, theme)

    def read_text(self, text: str, path: Path, theme: str = LIGHT) -> None:
        _check_brackets(text, path)
        self._read_block(tinycss2.parse_stylesheet(text, True, True), Scope(theme), path)

    def _read_block(self, nodes: Iterable[Any], scope: Scope, path: Path) -> None:
        self._depth += 1
        if self._depth > DEEPEST_NESTING + 1:
            raise UserError(
                f"{shown(path)}: imports and rules nest over {DEEPEST_NESTING} deep. Flatten them."
            )
        name = shown(path)
        for node in nodes:
            if node.type == "declaration" and node.name.startswith("--"):
                place = f"{name}:{node.source_line}"
                if value := _checked(_text(node.value), place):
                    self.sheet.declare(node.name, value, scope, place)
            elif node.type == "qualified-rule":
                selector = _text(node.prelude)
                self.sheet.classes.update(_CLASS.findall(selector))
                self._read_block(_contents(node), narrow(scope, selector), path)
            elif node.type == "at-rule":
                self._read_at_rule(node, scope, path)
        self._depth -= 1

    def _read_at_rule(self, rule: Any, scope: Scope, path: Path) -> None:
        prelude = _text(rule.prelude)
        match rule.lower_at_keyword:
            case "import":
                self._import(prelude, scope, path, rule.source_line)
            case "theme":
                self.sheet.theme += _read_theme(rule, path)
            case "config":
                self.sheet.configs.append(path.parent / prelude.strip("\"'"))
            case "plugin":
                given = (node for node in _contents(rule) if node.type == "declaration")
                options = {node.name: _text(node.value) for node in given}
                self.sheet.plugins.append(Plugin(prelude.strip("\"'"), options, path))
            case "utility":
                self.sheet.classes.add(prelude)
            case "layer" | "scope":
                self._read_block(_contents(rule), scope, path)
            case "media" | "supports" | "variant" | "container":
                self._read_block(_contents(rule), narrow_by_condition(scope, prelude), path)
            case "property":
                self.sheet.declare(prelude, "", replace(scope, local=True), shown(path))

    def _import(self, prelude: str, scope: Scope, path: Path, line: int) -> None:
        found = re.match(r"""(?:url\(\s*)?["']?([^"')\s]+)""", prelude, re.I)
        target, condition = (found[1], prelude[found.end() :]) if found else ("", "")
        if prefix := re.search(r"prefix\((\w+)\)", prelude):
            self.sheet.prefix = f"{prefix[1]}:"
        if _STOCK_IMPORT.fullmatch(target):
            self.sheet.imports_tailwind = True
        elif not re.match(r"$|tailwindcss/|\w+:|/", target):
            if file := self._resolve(target, path.parent):
                self.read_file(file, narrow_by_condition(scope, condition).theme)
            # A package that is not installed is far more often animations or a font than tokens.
            elif target.startswith("."):
                raise UserError(
                    f"{shown(path)}:{line}: it imports {target}, which does not exist. "
                    "Correct the path, or build the file."
                )

    def _resolve(self, target: str, folder: Path) -> Path | None:
        candidates = [folder / target]
        if not target.startswith("."):
            parts = target.removeprefix("~").split("/")
            length = 2 if parts[0].startswith("@") else 1
            for parent in (folder.resolve(), *folder.resolve().parents):
                package = parent.joinpath("node_modules", *parts[:length])
                if self.sources.exists(package / "package.json"):
                    candidates += self._exported(package, "/".join([".", *parts[length:]]))
                    break
        files = (file for path in candidates for file in (path, Path(f"{path}.css")))
        found = (file for file in files if file.suffix == ".css" and self.sources.exists(file))
        return next((file.resolve() for file in found), None)

    def _exported(self, package: Path, subpath: str) -> list[Path]:
        manifest = self.sources.manifest(package)
        targets = export_targets(manifest, ("style", "import", "default")).get(subpath, [])
        main = [manifest.get("style"), manifest.get("main")] if subpath == "." else [subpath]
        return [package / target for target in (*targets, *main) if isinstance(target, str)]


def _read_theme(rule: Any, path: Path) -> list[ThemeEntry]:
    """The declarations of one `@theme`. They are split here, as `--color-*` is not valid CSS."""
    inline = "inline" in _text(rule.prelude)
    entries, start = [], 0
    content: list[Any] = [*(rule.content or []), ";"]
    for index, token in enumerate(content):
        if token == ";" or getattr(token, "type", "") == "{} block":
            words = [word for word in content[start:index] if word.type != "whitespace"]
            name, _, value = _text(content[start:index]).partition(":")
            if name.startswith("--") and value:
                place = f"{shown(path)}:{words[0].source_line}"
                entries.append(ThemeEntry(_plain(name), _checked(value, place), place, inline))
            start = index + 1
    return entries


def _plain(name: str) -> str:
    return name.strip().replace("\\", "")


def _checked(value: str, place: str) -> str:
    """To CSS, the declaration after a lost semicolon is more of the value before it."""
    if re.match(r"""[^"'({]*(\([^{]*\))?\s--[\w-]+\s*:""", value):
        raise UserError(f"{place}: a ; is missing after this value. Add it.")
    return value.strip()


def _contents(rule: Any) -> Iterable[Any]:
    nodes: list[Any] = tinycss2.parse_blocks_contents(rule.content or [], True, True)
    return nodes


def _text(tokens: Iterable[Any]) -> str:
    text: str = tinycss2.serialize(token for token in tokens if token.type != "comment")
    return " ".join(text.replace("/**/", "").split())


def _check_brackets(text: str, path: Path) -> None:
    """CSS forgives a lost bracket by dropping what follows, which here would drop tokens."""
    plain = _NOT_STRUCTURE.sub(lambda found: "\n" * found[0].count("\n"), text)
    opened: list[re.Match[str]] = []

    def refuse(at: re.Match[str], problem: str) -> UserError:
        return UserError(f"{shown(path)}:{plain.count(chr(10), 0, at.start()) + 1}: {problem}")

    for bracket in re.finditer(r"[(){}\[\]]|/\*", plain):
        if bracket[0] == "/*":
            raise refuse(bracket, "this comment is never closed. Close it with */.")
        if bracket[0] in "({[":
            opened.append(bracket)
            if len(opened) > DEEPEST_NESTING:
                raise refuse(bracket, f"it nests over {DEEPEST_NESTING} levels deep. Flatten it.")
        elif not opened:
            raise refuse(bracket, f"this {bracket[0]} closes nothing. Remove it.")
        elif opened[-1][0] + bracket[0] in ("()", "{}", "[]"):
            opened.pop()
        else:
            break
    if opened:
        raise refuse(opened[-1], f"this {opened[-1][0]} is never closed. Close it.")
