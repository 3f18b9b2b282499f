"""Decides which jobs each colour may do, and which colours are only there to define others."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from vektos_pipeline.systems.model import Token
from vektos_pipeline.systems.tokens.names import look_up, words_of
from vektos_pipeline.systems.tokens.variables import Draft

Roles = tuple[str, ...]

_BACKGROUND: Roles = ("background",)
_TEXT: Roles = ("text", "icon")
_BORDER: Roles = ("border", "focus")
_FILL: Roles = ("background", "border", "icon")

_WORDS: Mapping[str, Roles] = {
    **dict.fromkeys(("bg", "background", "surface", "canvas"), _BACKGROUND),
    **dict.fromkeys(("fg", "foreground", "text", "icon"), _TEXT),
    **dict.fromkeys(("border", "ring", "divider"), _BORDER),
}
# A family with all of these members is a status, such as `danger`.
_STATUS: Mapping[str, Roles] = {"default": _FILL, "subtle": _BACKGROUND, "text": ("text",)}
# shadcn/ui's own components invert with `bg-foreground text-background`, and draw separators with
# `bg-border`. Its `primary` and `destructive` do every job.
_SHADCN: Mapping[str, Roles] = {
    "background": (),
    "foreground": (),
    "border": (*_FILL, "focus"),
    "sidebar.border": (*_FILL, "focus"),
    **dict.fromkeys(("muted", "card", "popover"), (*_FILL, "focus")),
}

# A colour that is only in one of these scales of Tailwind's has no class for any other job.
_SCALES: Mapping[str, Roles] = {
    "background.color": _BACKGROUND,
    "text.color": _TEXT,
    "border.color": ("border",),
    "ring.color": ("focus", "border"),
    "outline.color": ("focus", "border"),
    "fill": ("icon",),
    "stroke": ("icon",),
}
_SHADE = re.compile(r"(.*)[.-]a?(\d+)")
_FEWEST_SHADES = 6
_KEYWORDS = ("transparent", "currentcolor", "inherit", "rgb(0 0 0 / 0)")


def roles_of_scale(scale: str) -> Roles:
    """The roles of a colour in Tailwind 3's `textColor`, Tailwind 4's `text-color` and the like."""
    return _SCALES.get(".".join(words_of(scale)), ())


def with_roles(
    tokens: Sequence[Token], configured: Mapping[str, Sequence[str]]
) -> tuple[Token, ...]:
    names = {".".join(words_of(token.name)) for token in tokens if token.category == "colors"}

    def roles_of(token: Token) -> Roles:
        if (given := look_up(configured, token.name)) is not None:
            return tuple(given)
        return () if token.palette else token.roles or _usual_roles(words_of(token.name), names)

    return tuple(
        replace(token, roles=roles_of(token)) if token.category == "colors" else token
        for token in tokens
    )


def _usual_roles(words: list[str], names: Collection[str]) -> Roles:
    """The roles that the common namings give. A name that could mean two things may do anything."""
    if not words:
        return ()
    name = ".".join(words)
    if name in _SHADCN and "muted.foreground" in names:
        return _SHADCN[name]
    if words[-1] in _STATUS and all(".".join([*words[:-1], end]) in names for end in _STATUS):
        return _STATUS[words[-1]]
    if words[-1] == "foreground":
        return _TEXT
    # What follows "on" is what the colour is seen against: `fg.onSurface`, `on-surface`.
    own = words[: words.index("on")] if "on" in words else words
    found = {_WORDS[word] for word in own if word in _WORDS}
    if "on" in words and not found:
        return _TEXT if set(own) <= {"color", "colors", "sys", "md"} else ()
    return found.pop() if len(found) == 1 else ()


def find_palette(drafts: Sequence[Draft], tokens: Sequence[Token]) -> set[str]:
    """The colours that pages should not use, because the system has better ones.

    Stock colours are among them once a team has any of its own. Its numbered shades are once it
    defines other colours by them, unless they are aliases or follow the theme.
    """
    colors = [pair for pair in zip(drafts, tokens, strict=True) if pair[0].category == "colors"]
    numbered = {draft.name: found for draft, _ in colors if (found := _SHADE.fullmatch(draft.name))}
    sizes = Counter(found[1] for found in numbered.values())
    shades = [
        draft
        for draft, token in colors
        if (found := numbered.get(draft.name))
        and (sizes[found[1]] >= _FEWEST_SHADES or int(found[2]) >= 50)
        and not draft.references
        and len(set(token.values.values())) == 1
    ]
    own = [draft for draft, _ in colors if not draft.stock]
    referred = {name for draft in own for name in draft.references}
    layered = any(shade.variable in referred for shade in shades if not shade.stock)
    stock = [
        draft
        for draft, token in colors
        if own and draft.stock and token.values["light"].lower() not in _KEYWORDS
    ]
    return {draft.name for draft in (*stock, *(shades if layered else ()))}
