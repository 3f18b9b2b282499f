"""The Tailwind class to write in place of another, given the classes beside it."""

import re
from collections import defaultdict
from functools import lru_cache

from vektos_pipeline.graders.knowledge import css_values
from vektos_pipeline.graders.knowledge.colors import oklch
from vektos_pipeline.graders.knowledge.nearest_color import (
    Match,
    Setting,
    color_of,
    in_place_of,
    near_colors,
)
from vektos_pipeline.graders.knowledge.nearest_measure import measure_of, near_measures
from vektos_pipeline.graders.knowledge.pairs import fixed_partner, tells_categories_apart
from vektos_pipeline.graders.knowledge.spelling import in_class
from vektos_pipeline.graders.knowledge.suggestions import (
    NONE_NEAR,
    STATES,
    Advice,
    choose,
    first,
    meant_by,
    none_near,
    use,
)
from vektos_pipeline.graders.knowledge.tailwind import Utility, is_faint, read_class
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary
from vektos_pipeline.syntax.document import Document
from vektos_pipeline.syntax.model import ClassName
from vektos_pipeline.syntax.source import Place
from vektos_pipeline.systems.model import Token

_MOST_BESIDE = 60


def for_raw_class(
    vocabulary: Vocabulary, name: ClassName, utility: Utility, document: Document
) -> Advice:
    """For a class with a value in brackets."""
    value = utility.declaration()[1]
    setting = _setting_of_class(vocabulary, name, utility, document)
    has_color = css_values.raw_color(vocabulary, "color", value)
    scales = tuple(scale for scale in utility.scales if scale != "colors")
    scales = scales or (vocabulary.category(utility.declaration()[0]),)
    is_color = (
        has_color and "colors" in utility.scales and ("shadows" not in scales or oklch(value))
    )
    category = "colors" if is_color else scales[0]
    if name.is_dynamic or not vocabulary.system.tailwind:
        return choose(vocabulary, category, setting)
    if is_color:
        matches = _near_in_class(vocabulary, name, utility, setting)
        matches = _apart(vocabulary, matches, name, utility, document)
        return _for_color(vocabulary, matches, name, utility, setting, document)
    near = _with_step(vocabulary, near_measures(vocabulary, scales, value), scales, value)
    written = first(in_class(vocabulary, token, name.value, utility) for token in near)
    return use(written) if written else none_near(vocabulary, category, setting)


def _with_step(
    vocabulary: Vocabulary, near: list[Token], scales: tuple[str, ...], value: str
) -> list[Token]:
    """In Tailwind 4 any whole number of steps is on the scale, as 150 is in `h-150`."""
    tailwind = vocabulary.system.tailwind
    unit = measure_of(tailwind.spacing_unit or "") if tailwind else None
    size = measure_of(value)
    if not unit or not size or size.unit != unit.unit or "spacing" not in scales or not unit.amount:
        return near
    exact = [t for t in near if measure_of(t.values["light"]) == (abs(size.amount), size.unit)]
    steps = abs(size.amount) / unit.amount
    if steps < 4 or exact:
        return exact + near
    return [Token("spacing", str(round(steps)), {"light": value}), *near]


def for_token_in_class(
    vocabulary: Vocabulary, name: ClassName, utility: Utility, document: Document
) -> Advice:
    setting, token = _setting_of_class(vocabulary, name, utility, document), utility.token
    matches = _near_in_class(vocabulary, name, utility, setting)
    matches = _apart(vocabulary, matches, name, utility, document)
    if token:
        matches = in_place_of(vocabulary, token, setting.jobs, matches)
    return _for_color(vocabulary, matches, name, utility, setting, document)


def _for_color(
    vocabulary: Vocabulary,
    matches: list[Match],
    name: ClassName,
    utility: Utility,
    setting: Setting,
    document: Document,
) -> Advice:
    """The first match that can be written, unless the colours round it have to change with it."""
    for token, opacity in matches:
        if written := in_class(vocabulary, token, name.value, utility, opacity):
            beside = (other.value for other in _by_attribute(document)[name.around][:_MOST_BESIDE])
            if tells_categories_apart(vocabulary, beside, utility.root):
                return Advice(None, f"{NONE_NEAR} colours for these categories. Add a set of them.")
            if partner := fixed_partner(vocabulary, name, utility.root, token, document):
                return Advice(None, f"Use {written}, and replace {partner} along with it.")
            return use(written)
    return none_near(vocabulary, "colors", setting)


def for_unknown_in_class(vocabulary: Vocabulary, name: ClassName, utility: Utility) -> Advice:
    setting = Setting(utility.jobs(name.on_icon))
    tokens = (meant_by(vocabulary, scale, utility.value, setting) for scale in utility.scales)
    written = first(in_class(vocabulary, t, name.value, utility) for t in tokens if t)
    is_color = "colors" in utility.scales and not re.fullmatch(r"\d*x[sl]|md|[\d.]+", utility.value)
    others = (scale for scale in utility.scales if scale != "colors")
    category = "colors" if is_color else next(others, "colors")
    return use(written) if written else choose(vocabulary, category, setting)


def _near_in_class(
    vocabulary: Vocabulary, name: ClassName, utility: Utility, setting: Setting
) -> list[Match]:
    color = color_of(utility.token) if utility.token else oklch(utility.declaration()[1])
    # A translucent grey and a shadow's grey are effects, and the same in every theme.
    is_effect = is_faint(name.value) or "shadow" in utility.root
    if color is None or (color.is_grey and is_effect):
        return []
    return near_colors(vocabulary, color, setting)


def _apart(
    vocabulary: Vocabulary,
    matches: list[Match],
    name: ClassName,
    utility: Utility,
    document: Document,
) -> list[Match]:
    """A hover colour stays unlike the one at rest, and a gradient's end unlike its start."""
    root = "from" if utility.root in ("to", "via") else utility.root
    is_hover = any("hover" in variant for variant in utility.variants)
    if not matches or "/" in name.value or not (is_hover or root != utility.root):
        return matches
    at_rest = [token for _, token in _beside(vocabulary, name, (root,), document)]
    faded = Match(matches[0].token, 0.9 if root == "bg" else 0.8)
    is_same = matches[0].opacity == 1 and matches[0].token.name in at_rest
    return [faded, *matches] if is_same else matches


def _setting_of_class(
    vocabulary: Vocabulary, name: ClassName, utility: Utility, document: Document
) -> Setting:
    states = tuple(state for state in STATES if any(state in v for v in utility.variants))
    theme = "dark" if "dark" in utility.variants else "light"
    setting = Setting(utility.jobs(name.on_icon), theme, states)
    if "text" not in setting.jobs:
        return setting
    fills = _beside(vocabulary, name, ("bg", "from"), document)
    # Of a conditional's branches, the one in the same string is the nearest.
    fills.sort(key=lambda at: (at[0].line != name.place.line, abs(at[0].start - name.place.start)))
    return setting._replace(behind=fills[0][1]) if fills else setting


def _beside(
    vocabulary: Vocabulary, name: ClassName, roots: tuple[str, ...], document: Document
) -> list[tuple[Place, str]]:
    """The element's colours at rest, each with the token that it has or would get, or `""`."""
    found = []
    for other in _by_attribute(document)[name.around][:_MOST_BESIDE]:
        utility = read_class(vocabulary, other.value)
        if not utility or utility.root not in roots or utility.variants:
            continue
        token = utility.token
        if not token or token.palette:
            near = _near_in_class(vocabulary, other, utility, Setting(utility.jobs(other.on_icon)))
            token = near[0].token if near and near[0].opacity == 1 else None
        found.append((other.place, token.name if token else ""))
    return found


@lru_cache(maxsize=1)
def _by_attribute(document: Document) -> dict[Place, list[ClassName]]:
    found: dict[Place, list[ClassName]] = defaultdict(list)
    for name in document.classes:
        found[name.around].append(name)
    return found
