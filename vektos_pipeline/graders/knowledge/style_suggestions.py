"""What to write in place of a style's value. A suggestion replaces all of it."""

import re
from functools import partial

from vektos_pipeline.graders.knowledge import css_values
from vektos_pipeline.graders.knowledge.colors import oklch
from vektos_pipeline.graders.knowledge.nearest_color import (
    Match,
    Setting,
    color_of,
    in_place_of,
    near_colors,
)
from vektos_pipeline.graders.knowledge.nearest_measure import near_measures
from vektos_pipeline.graders.knowledge.spelling import in_style, is_a_literal
from vektos_pipeline.graders.knowledge.suggestions import (
    STATES,
    Advice,
    Speller,
    choose,
    closest,
    first,
    meant_by,
    none_near,
    noun,
    use,
)
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary
from vektos_pipeline.syntax.model import Style
from vektos_pipeline.systems.model import Token

_LONGEST_VALUE = 300
_LOOKBACK = 50_000
_OBJECT = re.compile(r"(?:^|(?<=\$\{))(\w+)\.")
_TOP_LEVEL = re.compile(rb"\n(?=[a-z])")
# A session's token has the same name, so a declaration counts only if it draws on a theme.
_DECLARES = rb"""
    (?:const|let)\s++(?:%(name)s|\{[^{};]{0,200}?\b%(name)s\s*+(?:,[^{};]{0,200}+)?\})
      \s*+(?::[^=;]{1,80}+)?=\s*+[\w.]*?(?:[tT]heme|useToken|DesignToken)
  | \(\s*+\{[^{};]{0,200}?(?<![\w.])%(name)s\s*+(?:,[^{};]{0,200}+)?\}\s*+(?::|,|\)\s*+(?:=>|\{))
  | (?<![\w.])%(name)s(?:\s*+:\s*+\w++)?\s*+\)?\s*+=>
"""
_PART = re.compile(
    r"""var\([^()]*\)|url\([^()]*\)|"[^"]*"|'[^']*'|\{[^{}]*\}"""
    r"|(?P<part>\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([^()]*\)|(?<![\w$.#-])[-+#]?[\w.%]+(?![\w.%(-]))",
    re.I,
)


def for_raw_style(vocabulary: Vocabulary, style: Style, raw: str) -> Advice:
    """For a style whose value has the colour or the measure `raw` written out."""
    category = vocabulary.category(style.property)
    category = {"borders": "borderWidths"}.get(category, category)
    setting = _setting_of(vocabulary, style)
    is_color = bool(css_values.raw_color(vocabulary, style.property, raw))
    value = css_values.plain(style.value)
    bare = value[1:-1].replace("_", " ") if css_values.is_escape_hatch(style) else value
    if style.is_dynamic or len(value) > _LONGEST_VALUE:
        return choose(vocabulary, "colors" if is_color else category, setting)
    thinned = ""
    if category == "shadows" or (not is_color and not re.search(r"[\s(]", bare)):
        tokens = near_measures(vocabulary, (category,), bare, vocabulary.longhand(style.property))
        written = first(_measure_in(vocabulary, token, style, bare, True) for token in tokens)
    else:
        written = _with_tokens(vocabulary, style, bare, category, setting)
        color = oklch(raw) if is_color and "gradient" not in bare else None
        matches = near_colors(vocabulary, color, setting) if color else []
        tokens = [match.token for match in matches]
        if matches and matches[0].opacity < 1:
            thinned = f" at {matches[0].opacity:.0%} opacity"
        category = "colors" if is_color else category
    if written and written != bare:
        return _use(vocabulary, style, style.value.replace(value, written, 1))
    if tokens:
        way = "as a class" if vocabulary.system.tailwind else "in a style that can name it"
        return Advice(None, f"Use the {noun(category)} {tokens[0].name}{thinned}, {way}.")
    return none_near(vocabulary, category, setting, _speller(vocabulary, style))


def _use(vocabulary: Vocabulary, style: Style, suggestion: str) -> Advice:
    is_template = "${" in suggestion and is_a_literal(style)
    suggestion = f"`{suggestion}`" if is_template else suggestion
    if missing := _out_of_scope(vocabulary, style, suggestion):
        return Advice(None, f"Bring the system's {missing} into scope here, and use {suggestion}.")
    if is_template:
        return Advice(suggestion, f"Use {suggestion}.")
    is_step = vocabulary.category(style.property) in vocabulary.library.multiples
    if is_step and re.fullmatch(r"-?[\d.]+", suggestion):
        # As a string it would be passed on to CSS as it is.
        return Advice(suggestion, f"Use the number {suggestion}.")
    return use(suggestion)


def _out_of_scope(vocabulary: Vocabulary, style: Style, suggestion: str) -> str | None:
    """The object of tokens that a suggestion reads, if the code before it does not declare one."""
    found = _OBJECT.search(suggestion) if style.notation != "member" else None
    if not found or not any(o.startswith(found[0]) for o in vocabulary.library.token_objects):
        return None
    code, end, name = style.place.source.data, style.place.start, found[1].encode()
    if name not in code:
        return found[1]
    before = code[max(0, end - _LOOKBACK) : end]
    own = _TOP_LEVEL.split(before)[-1]
    is_local = re.search(_DECLARES % {b"name": name}, own, re.VERBOSE)
    is_global = re.search(rb"^(?:import|const)\b[^;=\"']{0,400}?\b%s\b" % name, before, re.M)
    return None if is_local or is_global else found[1]


def _speller(vocabulary: Vocabulary, style: Style) -> Speller | None:
    """A library's tokens go by another name in each way of styling."""
    return partial(in_style, vocabulary, style=style) if vocabulary.system.library else None


def _with_tokens(
    vocabulary: Vocabulary, style: Style, value: str, category: str, setting: Setting
) -> str | None:
    """A value with a token for each colour and length in it. None if one that counts has none."""
    has_color = css_values.raw_color(vocabulary, style.property, value)
    is_border = category == "borderWidths" or style.property.startswith(("border", "outline"))
    pieces, end = [], 0
    for found in _PART.finditer(value):
        part, alone = found["part"] or "", found[0] == value
        if css_values.raw_color(vocabulary, style.property, part):
            color = oklch(part)
            written = first(
                in_style(vocabulary, token, style, opacity=opacity, alone=alone)
                for token, opacity in (near_colors(vocabulary, color, setting) if color else ())
            )
        elif css_values.raw_length(vocabulary, style.property, part):
            scale = "borderWidths" if has_color and is_border else category
            tokens = near_measures(vocabulary, (scale,), part, vocabulary.longhand(style.property))
            written = first(_measure_in(vocabulary, token, style, part, alone) for token in tokens)
            written = written or (part if has_color else None)
        else:
            continue
        if not written:
            return None
        pieces += [value[end : found.start()], written]
        end = found.end()
    return "".join([*pieces, value[end:]])


def _measure_in(
    vocabulary: Vocabulary, token: Token, style: Style, raw: str, alone: bool
) -> str | None:
    negative = raw.startswith("-") and not token.values["light"].startswith("-")
    return in_style(vocabulary, token, style, negative=negative, alone=alone)


def for_token_in_style(
    vocabulary: Vocabulary, style: Style, written: str, token: Token, value: str
) -> Advice:
    """For a palette shade, or a colour with another job, that a style names as `written`.

    `value` is the finding's: the style's own, or `written` where the style names several.
    """
    setting, style = _setting_of(vocabulary, style), style._replace(value=value)
    matches = _in_place_of(vocabulary, token, setting)
    suggestion = first(_renamed(vocabulary, style, written, match) for match in matches)
    if suggestion:
        return _use(vocabulary, style, suggestion)
    return none_near(vocabulary, "colors", setting, _speller(vocabulary, style))


def _in_place_of(vocabulary: Vocabulary, token: Token, setting: Setting) -> list[Match]:
    color = color_of(token)
    near = near_colors(vocabulary, color, setting) if color else []
    return in_place_of(vocabulary, token, setting.jobs, near)


def for_unknown_in_style(vocabulary: Vocabulary, style: Style, name: str, category: str) -> Advice:
    """For a name that looks like a token of `category`, and is none."""
    setting = _setting_of(vocabulary, style)
    wanted = name.removeprefix("--").removeprefix(category).lstrip(".-").partition("/")[0]
    if style.notation == "member":
        token = vocabulary.paths.get(closest(name, vocabulary.paths, 0.92) or "")
    else:
        token = meant_by(vocabulary, category, wanted, setting)
    suggestion = token and _renamed(vocabulary, style, name, Match(token))
    if suggestion:
        return _use(vocabulary, style, suggestion)
    return choose(vocabulary, category, setting, _speller(vocabulary, style))


def _renamed(vocabulary: Vocabulary, style: Style, old: str, match: Match) -> str | None:
    """A style's value with a token where it has the name `old`."""
    value, (token, opacity) = css_values.plain(style.value), match
    name = re.escape(css_values.plain(old))
    found = re.search(
        rf"(?:hsl|rgb|oklch)\(var\({name}\)\)|var\(\s*{name}\s*(?:,[^()]*)?\)"
        rf"|\{{{name}(?:/\d+)?\}}|(?:token|theme)\([\s\"']*{name}[\s\"']*\)|(?<![\w.-]){name}(?![\w.-])",
        value,
    )
    if not found or style.notation == "member":
        return in_style(vocabulary, token, style, opacity=opacity)
    if faint := re.search(r"/(\d+)\}?$", found[0]):
        opacity *= int(faint[1]) / 100
    negative, alone = bool(re.match(r"-\w", found[0])), found[0] == value
    written = in_style(vocabulary, token, style, negative=negative, opacity=opacity, alone=alone)
    return written and style.value.replace(found[0], written, 1)


def _setting_of(vocabulary: Vocabulary, style: Style) -> Setting:
    around = " ".join(style.selectors).lower()
    return Setting(
        css_values.jobs_of(vocabulary.longhand(style.property), style.on_icon),
        "dark" if re.search(r"(?<![a-z-])dark\b(?!-)", around) else "light",
        tuple(state for state in STATES if state in around),
    )
