"""Chooses the colour token that could take a colour's place. Often there is none."""

import re
from typing import NamedTuple

from vektos_pipeline.graders.knowledge.colors import Oklch, oklch
from vektos_pipeline.graders.knowledge.data import table, words
from vektos_pipeline.graders.knowledge.general_tokens import is_general, words_in
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, is_semantic, remembered
from vektos_pipeline.systems.model import Token
from vektos_pipeline.systems.tokens.names import words_of

_WIDEST_HUE = 14
# Pale shades drift in hue, and the eye forgives it.
_WIDEST_PALE_HUE = 22
_RED_ENDS, _SAME_HUE = 33, 5
"""Orange is only a few degrees from red, and means something else."""
_PALE = 0.8
_TINTS = (0.05, 0.1, 0.2, 0.3)
_FAINTEST_GREY = 0.6
"""Below this opacity, black and white dim or brighten what is behind them, in every theme."""
# How far a grey's lightness may move. Faint fills are told apart by very little.
_GREY_STEP = {"text": 0.16, "icon": 0.16, "border": 0.08, "focus": 0.08, "background": 0.06}
_USUAL_STEP, _PALE_STEP, _SAME = 0.13, 0.06, 0.01
_TEXT_STEP = 0.2
"""A colour that is made for text is darker than the one that people reach for."""
_BODY_TEXT = 0.4
_FAINTEST_HUE = 0.06
_REVERSED = 0.5
"""How far a colour's lightness moves between themes, if it goes from dark to light."""
_CHANNELS = re.compile(r"[\d.]+(?:deg)?,? [\d.]+%,? [\d.]+%")


class Setting(NamedTuple):
    """Where a colour is to stand."""

    jobs: tuple[str, ...]
    theme: str = "light"
    states: tuple[str, ...] = ()
    """Such as `hover`."""
    behind: str | None = None
    """The name of the element's own background, or `""` for one that is no token."""


class Match(NamedTuple):
    token: Token
    opacity: float = 1


def is_channels(value: str) -> bool:
    """Whether a value is only what goes inside `hsl()`."""
    return bool(_CHANNELS.fullmatch(value))


def color_of(token: Token, theme: str = "light") -> Oklch | None:
    value = token.values.get(theme, token.values["light"])
    return oklch(f"hsl({value})" if is_channels(value) else value)


@remembered
def near_colors(vocabulary: Vocabulary, target: Oklch, setting: Setting) -> list[Match]:
    """The tokens that look like `target` and suit the setting, the best first."""
    ranked = []
    for token in usual_colors(vocabulary, setting):
        color = color_of(token, setting.theme)
        found = color and _compare(vocabulary, target, token, color, setting)
        if found and _is_legible(vocabulary, token, target, setting):
            ranked.append((found[0] + _reluctance(token, target, setting), Match(token, found[1])))
    return [match for _, match in sorted(ranked, key=lambda pair: pair[0])]


def fitting_colors(vocabulary: Vocabulary, jobs: tuple[str, ...]) -> list[Token]:
    """The semantic colours whose roles allow one of `jobs`."""
    colors = [t for t in vocabulary.scales.get("colors", {}).values() if t.deprecated is None]
    semantic = [token for token in colors if is_semantic(token)] or colors
    return [t for t in semantic if not (jobs and t.roles) or set(t.roles) & set(jobs)]


@remembered
def usual_colors(vocabulary: Vocabulary, setting: Setting) -> list[Token]:
    """Those that are also meant for the setting, as far as their names tell."""
    wanted = {*setting.states, *(("focus", "ring") if "focus" in setting.jobs else ())}
    unwanted = words("token_words", "special") | words("token_words", "states") - wanted
    fitting = fitting_colors(vocabulary, setting.jobs)
    # A word that all of them have is the system's prefix.
    unwanted -= frozenset.intersection(*map(_words, fitting)) if len(fitting) > 2 else set()
    general = (token for token in fitting if is_general(vocabulary, token))
    return [t for t in general if not _words(t) & unwanted and _suits(t, setting.jobs)]


def everyday_colors(vocabulary: Vocabulary, setting: Setting) -> list[Token]:
    """The usual colours, with those that are named for the job and nothing else first."""

    def rarity(token: Token) -> tuple[bool, int]:
        return bool(_words(token) & words("token_words", "narrow")), len(_words(token)) // 3

    return sorted(usual_colors(vocabulary, setting), key=rarity)


def _words(token: Token) -> frozenset[str]:
    return frozenset(words_in(token.name))


def _purpose(token: Token) -> str | None:
    """`text`, `border` or `background`, if its name or its roles single one out."""
    named = (
        job for job in ("text", "border", "background") if _words(token) & words("token_words", job)
    )
    # `content1` is a surface, where `base-content` is what stands on one.
    if re.search(r"content\d$", token.name):
        return "background"
    if token.roles[:1] in (("text",), ("border",)):
        return token.roles[0]
    return "text" if "on" in _words(token) else next(named, None)


def _suits(token: Token, jobs: tuple[str, ...]) -> bool:
    purpose = _purpose(token)
    if not jobs or purpose is None:
        return True
    serves = {"text": ("text", "icon"), "border": ("border", "focus")}.get(purpose, (purpose,))
    is_for_icons = "icon" in _words(token) and "text" not in _words(token)
    return "icon" in jobs if is_for_icons else any(job in serves for job in jobs)


def _compare(
    vocabulary: Vocabulary, target: Oklch, token: Token, color: Oklch, setting: Setting
) -> tuple[float, float] | None:
    """How far a token is from the target and the opacity to give it, or None if it is too far."""
    if not target.alpha or not color.alpha:
        return None
    if color.alpha < 1:
        # Many themes make their greys of translucent black, which a scrim is too.
        is_scrim = bool(_words(token) & words("token_words", "scrims"))
        is_fill = setting.jobs[:1] == ("background",)
        if is_fill and (is_scrim != (0.25 < target.alpha < 0.9) or target.lightness > 0.995):
            return None
        page = "white" if _is_light(vocabulary, setting.theme) else "black"
        if target.alpha == 1 and (color.lightness > _PALE) == (page == "white"):
            return None  # Glass looks like the page only on the page.
        target, color = _over(target, page), _over(color, page)
    opacity = 1 if target.alpha > 0.97 else target.alpha
    if not target.is_grey:
        return _compare_hues(vocabulary, target, token, color, setting, opacity)
    distance = _grey_distance(vocabulary, target, token, color, setting)
    return None if distance is None or opacity < _FAINTEST_GREY else (distance, opacity)


_over = remembered(Oklch.over)


def _grey_distance(
    vocabulary: Vocabulary, target: Oklch, token: Token, color: Oklch, setting: Setting
) -> float | None:
    # A warm theme's greys have more of a tint.
    if not color.is_grey and not (_is_plain(token) and color.chroma < 0.035):
        return None
    step, purpose = abs(target.lightness - color.lightness), _purpose(token)
    distance = step + abs(target.chroma - color.chroma)
    if not purpose and _has_purposed(vocabulary, setting):
        return distance + 0.1 if step < _SAME else None
    job = purpose or next(iter(setting.jobs), "")
    if job == "background" and color.lightness > 0.995 and step > 0.02:
        return None  # A grey fill would be lost.
    is_white_line = job == "border" and target.lightness > 0.99
    is_fixed = is_white_line or _words(token) & words("token_words", "literal")
    limit = _GREY_STEP.get(job, _SAME) if setting.jobs and not is_fixed else _SAME
    # Dark grey text is body text, however black the theme's is.
    is_body_text = job == "text" and color.lightness < target.lightness < _BODY_TEXT
    if is_body_text and "text" in setting.jobs:
        return min(distance, 0.1 + distance / 10)
    return distance if step <= limit else None


def _compare_hues(
    vocabulary: Vocabulary,
    target: Oklch,
    token: Token,
    color: Oklch,
    setting: Setting,
    opacity: float,
) -> tuple[float, float] | None:
    job = setting.jobs[0] if setting.jobs else ""
    is_pale = target.lightness > _PALE and target.chroma < 0.11
    turn, step = target.hue_from(color), abs(target.lightness - color.lightness)
    if color.is_grey or turn > (_WIDEST_PALE_HUE if is_pale else _WIDEST_HUE):
        return None
    if (
        turn > _SAME_HUE
        and min(target.hue, color.hue) < _RED_ENDS < max(target.hue, color.hue) < 90
    ):
        return None
    limit = _PALE_STEP if is_pale else _TEXT_STEP if _purpose(token) == "text" else _USUAL_STEP
    if 0.45 <= color.chroma / target.chroma <= 2.2 and step <= limit:
        return step + abs(target.chroma - color.chroma) / 2 + turn / 300, opacity
    # A pale fill is a strong colour at a low opacity, as in `bg-primary/10`.
    is_tint = is_pale and job in ("background", "border") and color.lightness < _PALE
    if is_tint and opacity == 1 and color.chroma > 0.1 and _is_light(vocabulary, setting.theme):
        share = (1 - target.lightness) / (1 - color.lightness)
        return 0.2 + turn / 300, min(_TINTS, key=lambda tint: abs(tint - share))
    return None


def _is_plain(token: Token) -> bool:
    """Whether its name says nothing but its job, as `border` and `muted-foreground` do."""
    jobs = (words("token_words", job) for job in ("text", "border", "background"))
    return _words(token) <= frozenset({"color", "colors", "default"}).union(*jobs)


@remembered
def _has_purposed(vocabulary: Vocabulary, setting: Setting) -> bool:
    """Whether the system has greys that are named for the job. If so, `primary` is none."""
    purposed = (token for token in usual_colors(vocabulary, setting) if _purpose(token))
    return bool(setting.jobs) and any((c := color_of(token)) and c.is_grey for token in purposed)


@remembered
def _is_light(vocabulary: Vocabulary, theme: str) -> bool:
    """Whether the page's background is, as far as the system tells."""
    fills = usual_colors(vocabulary, Setting(("background",)))
    page = next((color_of(token, theme) for token in fills if _is_page(token)), None)
    return page.lightness > _PALE if page else theme == "light"


def _is_page(token: Token) -> bool:
    is_fill = _purpose(token) == "background" and _is_plain(token)
    return is_fill and bool(_words(token) & words("token_words", "page"))


def _is_legible(vocabulary: Vocabulary, token: Token, target: Oklch, setting: Setting) -> bool:
    """Text for one fill, such as `primary-foreground`, changes with that fill."""
    if _purpose(token) != "text":
        return True
    fill = _fill_of(vocabulary, token)
    color = color_of(token, setting.theme)
    is_reversed = color and (color.lightness > _PALE) == _is_light(vocabulary, setting.theme)
    if fill is None:
        # Text that follows the theme would vanish on a background that does not.
        return not (setting.behind == "" and is_reversed and len(set(token.values.values())) > 1)
    if setting.behind is not None:
        return setting.behind == fill.name
    shades = (color_of(token, theme) for theme in token.values)
    is_steady = all(c and abs(c.lightness - target.lightness) < _USUAL_STEP for c in shades)
    return is_steady and bool(is_reversed) and "primary" in _words(fill)


@remembered
def _fill_named(vocabulary: Vocabulary, name: str) -> Token | None:
    paired = re.fullmatch(r"(.+?)[.-]?(?:foreground|content|fg|contrast(?:Text)?)", name, re.I)
    on = re.search(r"(?:^|[.-])on[.-]?(.+)", name)
    wanted = words_of(paired[1] if paired else on[1] if on else "")
    colors = vocabulary.scales["colors"].values()
    fills = (
        t for t in colors if [w for w in words_of(t.name) if w not in ("default", "main")] == wanted
    )
    return next(fills, None) if wanted else None


def _fill_of(vocabulary: Vocabulary, token: Token) -> Token | None:
    """The one fill that a text colour is for. `muted-foreground` is for any plain one."""
    fill = _fill_named(vocabulary, token.name)
    is_general = fill and _is_plain(fill) and not _words(fill) & words("token_words", "narrow")
    return None if is_general else fill


def _ranks(token: Token) -> set[str]:
    """`text.secondary` is everyday text, where `secondary` alone is a kind of button."""
    return {"secondary"} if _words(token) & {"text", "fg"} else set()


def _reluctance(token: Token, target: Oklch, setting: Setting) -> float:
    """Breaks near ties, in the units of lightness."""
    own = _words(token)
    # `bg-gray-50` is there to stand out from the page.
    color = color_of(token, setting.theme) or target
    is_lost = _is_page(token) and abs(color.lightness - target.lightness) > 0.008
    return (
        0.02 * bool(own & words("token_words", "narrow") - _ranks(token))
        + 0.15 * bool(target.is_grey and own & words("token_words", "hues"))
        + 0.09 * is_lost
        + 0.05 * bool(own & words("token_words", "literal"))
        - 0.05 * (len(set(token.values.values())) > 1)
        + 0.03 * (token.name[-2:].isdigit() or token.stock)
        - 0.02 * bool(own & {*setting.states, *setting.jobs} & words("token_words", "states"))
        - 0.05 * bool(setting.behind and token.name.startswith(setting.behind))
        + 0.002 * len(own)
    )


def in_place_of(
    vocabulary: Vocabulary, token: Token, jobs: tuple[str, ...], near: list[Match]
) -> list[Match]:
    """For a token in the wrong job: its counterparts, then the `near` ones, if they look alike."""
    if token.palette:
        return near
    matches = [*map(Match, _counterparts(vocabulary, token.name, jobs)), *near]
    return [match for match in matches if _stays_alike(token, match.token)]


def _stays_alike(old: Token, new: Token) -> bool:
    """A grey gets no hue, and a colour that a theme turns round gets no fixed one."""
    before, after = color_of(old), color_of(new)
    if before and after and before.is_grey and after.chroma > _FAINTEST_HUE:
        return False
    return not is_reversed_by_a_theme(old) or len(set(new.values.values())) > 1


def is_reversed_by_a_theme(token: Token) -> bool:
    shades = [color.lightness for theme in token.values if (color := color_of(token, theme))]
    return bool(shades) and max(shades) - min(shades) > _REVERSED


@remembered
def _counterparts(vocabulary: Vocabulary, name: str, jobs: tuple[str, ...]) -> list[Token]:
    """The tokens that mean what `name` does, and do one of `jobs`: `danger.text` for its fill."""
    fitting = usual_colors(vocabulary, Setting(jobs))
    kin = [t for t in fitting if "." in name and t.name.startswith(name.rpartition(".")[0] + ".")]
    if "text" in jobs:
        kin += (t for t in fitting if (f := _fill_of_any(vocabulary, t)) and f.name == name)
    job, *rest = words_of(name) or [""]
    # `border.default` and `accent.default` share a word, but no meaning.
    rest = [] if rest in (["default"], ["main"]) else rest
    if rest and any(job in words("token_words", kind) - {"muted"} for kind in ("text", "border")):
        kin += (t for t in fitting if meaning(words_of(t.name)[1:]) == meaning(rest))
    return kin


def _fill_of_any(vocabulary: Vocabulary, token: Token) -> Token | None:
    fill = _fill_named(vocabulary, token.name)
    return fill if fill and _fill_of(vocabulary, token) is None else None


def meaning(name: list[str]) -> list[str]:
    """The words of a name, with one word for all that mean the same."""
    groups = [group.split() for group in table("token_words")["same"]]
    return [next((group[0] for group in groups if word in group), word) for word in name]
