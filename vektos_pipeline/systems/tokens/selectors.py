"""Tells from a selector or a media query which theme its custom properties belong to."""

import re
from dataclasses import dataclass, replace

from vektos_pipeline.systems.tokens.names import words_of
from vektos_pipeline.systems.tokens.variables import DARK, LIGHT

_NEGATION = re.compile(r":not\((?:[^()]|\([^()]*\))*\)")
_ROOT = re.compile(r":root|:host|:where|:is|::backdrop|\bhtml\b|\bbody\b|[&*(),>\s]", re.I)
_MARKER = re.compile(r"""\.([\w-]+)|\[\s*([\w-]+)\s*(?:[~|^$*]?=\s*["']?([^"'\]]*))?[^\]]*\]""")
_TOP_LEVEL_COMMA = re.compile(r",(?![^(]*\))")


@dataclass(frozen=True)
class Scope:
    theme: str = LIGHT
    weak: bool = False
    """Whether it holds only sometimes, so that its values never replace others."""
    local: bool = False
    """Whether it is a component's rule, whose custom properties are no tokens."""


def narrow(outer: Scope, selectors: str) -> Scope:
    """The scope inside a rule. Of several selectors, the one that holds most widely decides."""
    parts = _TOP_LEVEL_COMMA.split(_NEGATION.sub("", selectors))
    scopes = [_narrow_by_one(outer, part) for part in parts]
    return min(scopes, key=lambda scope: (scope.local, scope.weak, scope.theme != LIGHT))


def narrow_by_condition(outer: Scope, condition: str) -> Scope:
    """The scope inside `@media`, `@supports` or `@variant`."""
    if found := re.search(r"(?:^|prefers-color-scheme\s*:\s*)(dark|light)\b", condition, re.I):
        return replace(outer, theme=found[1].lower())
    return replace(outer, weak=True)


def _narrow_by_one(scope: Scope, selector: str) -> Scope:
    if _ROOT.sub("", _MARKER.sub("", selector)):
        return replace(scope, local=True)
    for class_name, attribute, value in _MARKER.findall(selector):
        words = words_of(class_name or value or attribute.replace("dark-theme", ""))
        if mode := next((word for word in words if word in (LIGHT, DARK)), None):
            scope = replace(scope, theme=mode)
        elif name := _theme_name(class_name, attribute, value):
            scope = replace(scope, theme=name if scope.theme == LIGHT else f"{name}-{scope.theme}")
        elif attribute:
            # A setting, such as `[data-accent="mint"]`: its first value stands for all.
            scope = replace(scope, weak=True)
        elif not {"theme", "themes", "root", "tokens"} & set(words):
            scope = replace(scope, local=True)
    return scope


def _theme_name(class_name: str, attribute: str, value: str) -> str | None:
    name = class_name.removeprefix("theme-") if class_name.startswith("theme-") else None
    name = value if attribute in ("data-theme", "data-mode") else name
    return LIGHT if name == "default" else name
