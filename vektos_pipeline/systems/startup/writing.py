"""Writes an outline as the source of a module that mounts just that."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.syntax.parser import operands
from vektos_pipeline.syntax.script import unwrapped
from vektos_pipeline.systems.startup import names
from vektos_pipeline.systems.startup.app import App, Packaged, Written, path_of
from vektos_pipeline.systems.startup.copying import MODE, Copier, Frame, Unavailable
from vektos_pipeline.systems.startup.hooks import Hooks
from vektos_pipeline.systems.startup.jsx import attributes_of, children_of, tag_of, value_of
from vektos_pipeline.systems.startup.outline import Mount, Outline
from vektos_pipeline.systems.startup.templates import render, specifier_of

_MARKS = re.compile(r"class(Name)?|dir|data-[\w-]+")


@dataclass(frozen=True)
class _Component:
    name: str
    statements: Sequence[str]
    jsx: str


class Writer:
    def __init__(self, app: App, entry: Path, outline: Outline) -> None:
        self._app, self._entry = app, entry
        self._hooks = Hooks(app, list(_contexts(app, outline)))
        self.copier = Copier(app, entry, self._hooks)
        self.guesses: list[str] = []
        self.follows_mode = False
        """Whether the app's own switch between light and dark was found, and is driven."""
        self._components: list[_Component] = []
        self._jsx = self._outline(outline, Frame())

    def module(
        self, stylesheets: Sequence[Path | str], html: Mapping[str, Mapping[str, str]]
    ) -> str:
        """`html` has the attributes of the tags in index.html."""
        marks = [
            f'<Mark$ tag="{tag}" {{...{json.dumps(marked)}}} />'
            for tag, given in html.items()
            if (marked := {_react_name(n): v for n, v in given.items() if _MARKS.fullmatch(n)})
        ]
        jsx = f"<>{''.join(marks)}{self._jsx}</>"
        return render(
            "providers.tsx.j2",
            entry=json.dumps(self._entry.name),
            stylesheets=[specifier_of(sheet, self._entry) for sheet in stylesheets],
            imports=self.copier.imports,
            declarations=self.copier.declarations,
            marks_document=any("<Mark$" in s for s in (jsx, *(c.jsx for c in self._components))),
            components=self._components,
            jsx=jsx,
        )

    def _outline(self, outline: Outline, frame: Frame) -> str:
        marks = "".join(self._mark(document, frame) for document in outline.documents)
        inner = "{page$}"
        for mount in reversed(outline.wrappers):
            inner = self._wrapper(mount, self._beside(mount, inner, frame), frame)
        return marks + self._beside(outline, inner, frame)

    def _beside(self, parent: Mount | Outline, inner: str, frame: Frame) -> str:
        before = "".join(self._host(mount, frame) for mount in parent.before)
        return before + inner + "".join(self._host(mount, frame) for mount in parent.after)

    def _mark(self, document: Written, frame: Frame) -> str:
        given = []
        for name, attribute in attributes_of(document):
            with suppress(Unavailable):
                given += [self.copier.copy(attribute, frame)] if _MARKS.fullmatch(name) else []
        tag = (tag_of(document) or document).text
        return f'<Mark$ tag="{tag}" {" ".join(given)} />' if given else ""

    def _host(self, mount: Mount, frame: Frame) -> str:
        function = self._app.function(mount.tag)
        if function and not self._hooks.all_work(function):
            self._guess(mount, f"{mount.name} is left out: it needs the running app.")
            return ""
        try:
            children = children_of(mount.element) if mount.element else []
            inner = "".join(f"{{{self.copier.copy(child, frame)}}}" for child in children)
        except Unavailable:
            inner = ""
        return self._element(mount, inner, frame) or ""

    def _wrapper(self, mount: Mount, inner: str, frame: Frame) -> str:
        if mount.body is None or mount.function is None:
            return self._element(mount, inner, frame) or inner
        props = self._props(mount, frame)
        missing = frozenset(name for name, is_there in props.items() if not is_there)
        own = Frame(mount.function, missing_props=missing)
        is_whole = self._works_whole(mount) and not missing
        written, guessed = len(self._components), len(self.guesses)
        try:
            with self.copier.attempt(own):
                jsx = self._outline(mount.body, own)
                if is_whole and not own.modes and len(self._components) == written:
                    raise Unavailable
                parameter = self._parameter(mount.function, own)
        except Unavailable:
            del self._components[written:], self.guesses[guessed:]
            return self._element(mount, inner, frame) or inner
        self.follows_mode |= bool(own.modes)
        stem = mount.name if re.fullmatch(r"[A-Z]\w*", mount.name) else "Layout"
        name = f"{stem}${len(self._components)}"
        self._components.append(_Component(name, [*parameter, *own.statements], f"<>{jsx}</>"))
        given = ", ".join(self._given(mount, own, frame))
        part = f"<{name} mode$={{{MODE}}} given$={{{{{given}}}}}>{inner}</{name}>"
        # Pages reach a context that is not exported through its hook, so the original stays too.
        is_private = any(m.name.endswith(("Context", ".Provider")) for m in mount.body.wrappers)
        return (is_whole and is_private and self._element(mount, part, frame)) or part

    def _works_whole(self, mount: Mount) -> bool:
        """Whether one of the app's components is a provider with nothing else of the app in it."""
        body, function = mount.body, mount.function
        if body is None or function is None:
            return True
        waits = len(function.module.returned_by(function.node)) > 1 and any(
            isinstance(each.origin, Packaged) for each in body.mounts
        )
        return (
            body.is_complete
            and body.passes_children
            and not (body.documents or waits or function.text.startswith("async"))
            and mount.element is not None
            and path_of(function.module) != self._entry
            and self._hooks.all_work(function)
            and all(map(self._works_whole, body.wrappers))
        )

    def _parameter(self, function: Written, frame: Frame) -> list[str]:
        """The statement that declares the props which a component reads."""
        if not frame.props:
            return []
        listed = function.node.child_by_field_name("parameters")
        first = operands(listed)[0].child_by_field_name("pattern") if listed else None
        pattern = function.at(first) if first else function.field("parameter") or function
        frame.missing_props, wanted = frozenset(), list(frame.props)
        # Its defaults may refer to constants of the module.
        text = self.copier.copy(pattern, Frame(function))
        frame.props[:] = wanted
        return [f"const {text} = given$;"]

    def _props(self, mount: Mount, frame: Frame) -> dict[str, bool]:
        """Whether there is a value for each prop that a component is given. Nothing is copied."""
        found = {}
        for name, attribute in attributes_of(mount.element) if mount.element else ():
            found[name] = False
            with suppress(Unavailable), self.copier.attempt(frame):
                self.copier.copy(attribute, frame)
                found[name] = True
                raise Unavailable
        return {name: is_there for name, is_there in found.items() if name}

    def _given(self, mount: Mount, callee: Frame, frame: Frame) -> Iterator[str]:
        for name, attribute in attributes_of(mount.element) if mount.element else ():
            if name in callee.props or "" in callee.props or (not name and callee.props):
                value = value_of(attribute) if name else attribute.at(unwrapped(attribute.node))
                with suppress(Unavailable):
                    text = self._mode_for(name, attribute) or (
                        self.copier.copy(value, frame) if value else "true"
                    )
                    yield f"{json.dumps(name)}: {text}" if name else text

    def _element(self, mount: Mount, inner: str, frame: Frame) -> str | None:
        given = []
        for name, attribute in attributes_of(mount.element) if mount.element else ():
            try:
                if mode := self._mode_for(name, attribute):
                    given.append(f" {name}={{{mode}}}")
                elif name != "children":
                    known = len(frame.modes)
                    given.append(f" {self.copier.copy(attribute, frame)}")
                    # Where the library keeps the scheme, the app only says which it starts in.
                    del frame.modes[known if name.startswith("default") else len(frame.modes) :]
            except Unavailable as needed:
                is_essential = (name, mount.name.split(".")[-1]) in _ESSENTIAL
                subject = mount.name if is_essential else f"`{name or '...'}` of {mount.name}"
                self._guess(mount, f"{subject} is left out: it needs `{str(needed)[:60]}`.")
                if is_essential:
                    return None
        try:
            tag = self.copier.copy(mount.tag, frame)
        except Unavailable:
            return None
        return f"<{tag}{''.join(given)}>{inner}</{tag}>" if inner else f"<{tag}{''.join(given)} />"

    def _mode_for(self, name: str, attribute: Written) -> str | None:
        """The colour scheme that a first visit starts in is the one under test."""
        value = value_of(attribute)
        if value is None or value.node.type != "string" or not names.MODE_PROP.search(name):
            return None
        is_default = name.startswith(("default", "initial"))
        return MODE if is_default and value.text[1:-1] in ("light", "dark") else None

    def _guess(self, mount: Mount, sentence: str) -> None:
        file = path_of(mount.tag.module)
        shown = file.relative_to(self._app.root) if self._app.root in file.parents else file
        self.guesses.append(f"{shown.as_posix()}:{mount.tag.node.start_point.row + 1}: {sentence}")


# Without these a provider throws, which is worse than the library's default theme.
_ESSENTIAL = {
    ("theme", "ThemeProvider"),
    ("value", "Provider"),
    ("value", "CacheProvider"),
    ("value", "ChakraProvider"),
}


def _contexts(app: App, outline: Outline) -> Iterator[Written]:
    """The app's own contexts that are mounted."""
    for mount in outline.mounts:
        found = app.origin(mount.tag.field("object") or mount.tag)
        if isinstance(found, Written):
            yield found


def _react_name(attribute: str) -> str:
    return "className" if attribute == "class" else attribute
