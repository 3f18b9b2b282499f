"""A design system, indexed for the questions that graders ask of it."""

import posixpath
import re
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from typing import Any, TypeVar, cast

from vektos_pipeline.graders.knowledge.data import words
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.syntax.model import Notation, Origin
from vektos_pipeline.systems.loading import bundled_system
from vektos_pipeline.systems.model import Component, DesignSystem, Library, Token

Function = TypeVar("Function", bound=Callable[..., Any])

# HTML has these too, and means something else by them.
_HTML_FIRST = frozenset({"translate", "content"})


def remembered(function: Function) -> Function:
    """Keeps a function's answers, because pages use the same few values over and over."""
    return cast(Function, lru_cache(maxsize=20_000)(function))


class Vocabulary:
    def __init__(self, system: DesignSystem) -> None:
        self.system = system
        # Only Panda brings a whole table of properties, and CSS is the same everywhere.
        panda = system if system.properties and not system.library else bundled_system()
        self.style_props: Mapping[str, str] = {**panda.properties, **system.properties}
        self._shorthands = {**panda.shorthands, **system.shorthands}
        self.library = system.library or Library("")
        self._offered = frozenset(self.library.style_props)
        self.paths = {token.path: token for token in system.tokens if token.path}
        self._conditions = frozenset({"base", *system.breakpoints, *system.conditions})
        self._packages = (system.name, *system.packages)
        self._subpaths = tuple(f"{package}/" for package in self._packages)
        self.scales: dict[str, dict[str, Token]] = {}
        for token in system.tokens:
            self.scales.setdefault(token.category, {})[token.name] = token
        self.variables = {token.variable: token for token in system.tokens if token.variable}
        self._other_variables = frozenset(system.variables)
        self.components = {component.name: component for component in system.components}

    @remembered
    def owns(self, module: str) -> bool:
        return bool(module) and (module in self._packages or module.startswith(self._subpaths))

    @remembered
    def specifier_of(self, folder: str, specifier: str) -> str | None:
        path = f"/{posixpath.normpath(posixpath.join(folder, specifier))}/"
        for own in () if self.owns(specifier) else self.system.own_paths:
            # Files are named from the working directory, and aliases leave out `src`.
            _, found, rest = path.rpartition(own.removeprefix("/src") if own != "/src/" else own)
            if found.endswith("/"):
                return f"{self.system.name}/{rest}".removesuffix("/")
        return None

    def is_condition(self, key: str) -> bool:
        return key in self._conditions or (key.startswith("_") and not key.startswith("__"))

    def lacks_condition(self, key: str) -> bool:
        return key not in self._conditions and key[:1] == "_" and bool(self.system.conditions)

    def is_system_variable(self, name: str) -> bool:
        return name in self.variables or name in self._other_variables

    def is_themed_prop(self, name: str) -> bool:
        return name in self.library.themed_props if self.system.library else name == "css"

    def is_slot_prop(self, name: str) -> bool:
        return name in self.library.slot_props

    def job_in_library(self, function: Origin) -> str | None:
        module, name = function
        engines = tuple(f"{package}/" for package in self.library.packages)
        if not self.owns(module) and not f"{module}/".startswith(engines):
            return None
        name = module.rpartition("/")[2] if name == "default" else name.partition(".")[0]
        return self.library.functions.get(name)

    @remembered
    def token_path(self, module: str, expression: str) -> str | None:
        written = f"{module}#{expression}"
        for pattern, start in self.library.members.items():
            if found := re.match(pattern, written):
                path = start + written[found.end() :]
                return path if path in self.paths or self._lacks_path(path) else None
        return None

    def _lacks_path(self, path: str) -> bool:
        """Whether it surely leads nowhere: to no token, group of tokens or result of a call."""
        if not path.startswith(self.library.token_objects) or re.search("[(?]", path):
            return False
        is_group = any(known.startswith(f"{path}.") for known in self.paths)
        return not is_group and path.rpartition(".")[0] not in self.paths

    def longhand(self, prop: str) -> str:
        return self._shorthands.get(prop, prop)

    def category(self, prop: str) -> str:
        return self.style_props.get(prop, "")

    def token(self, category: str, name: str) -> Token | None:
        return self.scales.get(category, {}).get(name)

    def component(self, element: Element) -> Component | None:
        """The system's component that an element renders."""
        return self.component_from(element.origin) if element.origin else None

    @remembered
    def component_from(self, origin: Origin) -> Component | None:
        if not self.owns(origin.module):
            return None
        if origin.name.partition(".")[0] == "default":
            # `import Button from "@acme/ui/button"`
            file = origin.module.rpartition("/")[2].replace("-", "")
            return self._by_lower_name.get((file + origin.name.removeprefix("default")).lower())
        return self.components.get(origin.name)

    @cached_property
    def _by_lower_name(self) -> dict[str, Component]:
        return {name.lower(): component for name, component in self.components.items()}

    def is_style_prop_of(self, component: Component, prop: str) -> bool:
        """Whether a prop is surely a style prop there, and not the component's or its element's."""
        if prop not in self.style_props and not self.is_condition(prop):
            return False
        if self.system.library:
            is_offered = prop in self._offered or prop in self.system.conditions
            is_own = prop in _HTML_FIRST or any(own.name == prop for own in component.props or ())
            return component.takes_style_props and is_offered and not is_own
        if component.props is None or (component.open_props and self.system.styling != "panda"):
            return False
        if prop in _HTML_FIRST or any(own.name == prop for own in component.props):
            return False
        if prop not in self.style_props:
            return prop != "base"
        is_html = prop in words("html", "attributes", component.element or "")
        return component.element != "svg" and (not is_html or prop in self.system.layout_props)

    @remembered
    def notation_of(self, component: Origin, prop: str) -> Notation | None:
        found = self.component_from(component)
        own = next((own for own in found.props or () if own.name == prop), None) if found else None
        if own and own.choices:
            return None
        takes_tokens = self.system.styling == "panda" or self.system.library
        if found and takes_tokens and self.is_style_prop_of(found, prop):
            return "panda"
        if own and prop in self._offered:
            return "panda"
        return "attribute" if self.category(prop) else None

    @cached_property
    def has_semantic_colors(self) -> bool:
        """Without any, a shade is all that a page can use."""
        return any(is_semantic(token) for token in self.scales.get("colors", {}).values())


def is_semantic(token: Token) -> bool:
    is_keyword = re.fullmatch("transparent|current(?:color)?|inherit", token.name, re.I)
    return not token.palette and not is_keyword


_recent: list[Vocabulary] = []


def vocabulary_of(system: DesignSystem) -> Vocabulary:
    """By identity: a system holds mappings, and so has no hash."""
    for vocabulary in _recent:
        if vocabulary.system is system:
            return vocabulary
    vocabulary = Vocabulary(system)
    _recent[:] = [vocabulary, *_recent[:7]]
    return vocabulary
