"""Real colour tokens in places that they were not made for."""

from collections.abc import Iterator

from vektos_pipeline.graders.api import DesignSystem, Document, Grader, Rule, Violation
from vektos_pipeline.graders.knowledge.class_suggestions import for_token_in_class
from vektos_pipeline.graders.knowledge.css_values import is_escape_hatch, jobs_of, references
from vektos_pipeline.graders.knowledge.pairs import is_on_a_fixed_ground
from vektos_pipeline.graders.knowledge.style_suggestions import for_token_in_style
from vektos_pipeline.graders.knowledge.tailwind import is_faint, read_class
from vektos_pipeline.graders.knowledge.vocabulary import Vocabulary, vocabulary_of
from vektos_pipeline.syntax.model import ClassName, Style
from vektos_pipeline.systems.model import Token

WRONG_ROLE = Rule(
    name="wrong-role",
    explanation="A real token doing another job. It may look right today, and break with the "
    "next theme. The roles come from the design system. In the bundled one, `bg.*` is for "
    "backgrounds, `fg.*` for text and icons and `border.*` for borders; a status's `.default` is "
    "for fills, borders and icons, `.subtle` for backgrounds and `.text` for text; "
    "`accent.default` is neither text nor a focus ring. Tokens inside shorthands and `var()` are "
    "checked too. A chart's shape may have a background's or a border's colour, and an outline is "
    "a focus ring only under a focus condition.",
    bad='css({ color: "danger.default" });',
    good='css({ color: "danger.text", borderColor: "danger.default" });',
)
PALETTE = Rule(
    name="palette",
    explanation="A palette shade such as `blue.600`, or Tailwind's `bg-blue-600`, in place of a "
    "semantic token. Shades only define other tokens, and do not change with the theme. It is not "
    "reported for a system that has nothing but shades.",
    bad='css({ bg: "blue.600" });',
    good='css({ bg: "info.default" });',
)

_JOBS = {
    "background": "backgrounds",
    "text": "text",
    "icon": "icons",
    "border": "borders",
    "focus": "focus rings",
}


def check(document: Document, system: DesignSystem) -> Iterator[Violation]:
    vocabulary = vocabulary_of(system)
    for whole in document.styles:
        defines_token = whole.property.startswith("--") and (
            document.is_in_system or vocabulary.is_system_variable(whole.property)
        )
        if whole.notation != "attribute" and not defines_token and not is_escape_hatch(whole):
            for style in whole.with_fills():
                yield from _check_style(vocabulary, style)
    for name in document.classes if system.tailwind else ():
        utility = read_class(vocabulary, name.value)
        if utility and utility.token:
            jobs = utility.jobs(name.on_icon)
            allowed = _allowed(jobs, utility.property, name.on_icon, utility.variants)
            rule = _broken_rule(vocabulary, utility.token, allowed)
            if rule and not _is_a_tint(rule, name.value, utility.token):
                better, remedy = for_token_in_class(vocabulary, name, utility, document)
                is_white = utility.root == "text" and utility.token.name == "white"
                if is_white and not better and is_on_a_fixed_ground(vocabulary, name, document):
                    continue  # The ground is the mistake, and white is right on it.
                message = f"{_problem(rule, utility.token, jobs)} {remedy}"
                yield _report(rule, name, utility.property, name.value, message, better)


def _check_style(vocabulary: Vocabulary, style: Style) -> Iterator[Violation]:
    if style.property == "colorPalette" and _is_palette(vocabulary, style.value):
        message = f"{style.value} is a palette. Use a family of semantic colours."
        yield _report(PALETTE, style, style.written, style.value, message, None)
    # A library's manual pairs two shades so, and the pair changes with the theme.
    if vocabulary.system.library and style.value.startswith("light-dark("):
        return
    found = references(vocabulary, style.property, style.value, style.notation)
    for written, token, _ in found:
        prop = vocabulary.longhand(style.property)
        jobs = jobs_of(prop, style.on_icon)
        allowed = _allowed(jobs, prop, style.on_icon, style.selectors)
        if token and (rule := _broken_rule(vocabulary, token, allowed)):
            value = style.value if len(found) == 1 else written
            better, remedy = for_token_in_style(vocabulary, style, written, token, value)
            message = f"{_problem(rule, token, jobs)} {remedy}"
            yield _report(rule, style, style.written, value, message, better)


def _allowed(
    jobs: tuple[str, ...], prop: str, on_icon: bool, conditions: tuple[str, ...]
) -> tuple[str, ...]:
    """A chart's shape is a surface as well, and an outline may be there to highlight."""
    if prop in ("fill", "stroke") and not on_icon:
        return (*jobs, "background", "border")
    if prop.startswith("outline") and not any("focus" in each.lower() for each in conditions):
        return ()
    return jobs


def _broken_rule(vocabulary: Vocabulary, token: Token, jobs: tuple[str, ...]) -> Rule | None:
    if token.category != "colors":
        return None
    if token.palette:
        return PALETTE if vocabulary.has_semantic_colors else None
    is_misplaced = jobs and token.roles and not any(job in token.roles for job in jobs)
    return WRONG_ROLE if is_misplaced else None


def _is_a_tint(rule: Rule, written: str, token: Token) -> bool:
    """Whether it is a thinned text colour for a line or dot, a scrim, or white on a colour."""
    is_thinned = "/" in written.rpartition(":")[2]
    if rule is WRONG_ROLE:
        return is_thinned and "text" in token.roles
    if token.name == "white":
        # A nearly opaque white fill is a surface, which a dark theme has to change.
        return is_thinned and ("text-" in written or is_faint(written))
    return is_thinned and token.name == "black" and "text-" not in written


def _is_palette(vocabulary: Vocabulary, family: str) -> bool:
    colors = vocabulary.scales.get("colors", {}).values()
    members = [token for token in colors if token.name.startswith(f"{family}.")]
    return vocabulary.has_semantic_colors and bool(members) and all(t.palette for t in members)


def _problem(rule: Rule, token: Token, jobs: tuple[str, ...]) -> str:
    if rule is PALETTE:
        return f"{token.name} is a palette shade."
    *first, last = (_JOBS.get(role, role) for role in token.roles)
    roles = f"{', '.join(first)} and {last}" if first else last
    job = _JOBS[jobs[0]]
    return f"{token.name} is for {roles}, not {job}."


def _report(
    rule: Rule, at: Style | ClassName, prop: str, value: str, message: str, better: str | None
) -> Violation:
    uses = at.uses if isinstance(at, Style) else 1
    return rule.at(
        at.place,
        message,
        property=prop,
        value=value,
        suggestion=better,
        around=at.around,
        uses=uses,
    )


GRADER = Grader(name="token-roles", rules=[WRONG_ROLE, PALETTE], check=check)
