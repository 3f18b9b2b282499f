"""A design system as compact Markdown: every word of it is paid for on each request."""

import re
from collections.abc import Iterable, Iterator, Sequence

from vektos_pipeline.contexts.declarations import type_of
from vektos_pipeline.systems.model import Component, DesignSystem, Example, Prop, Token, UsageRule

_STYLING = {
    "panda": "Style with Panda's `css()`, and write every design value as a token, in quotes.",
    "tailwind": "Style with Tailwind classes that end in a token's name, never an arbitrary value.",
    "css": "Style with CSS, and write every design value as a token, in `var()`.",
}
# MUI describes each component with nothing but links to its manual.
_ONLY_LINKS = re.compile(r"^\w+:\n+(?:- .*\]\(.*\n*)+", re.M)
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z`])")


def describe_basics(system: DesignSystem) -> str:
    """What holds for every page: where things come from, and what may be styled how."""
    lines = [system.library.advice if system.library else _STYLING[system.styling]]
    if any(component.module is None for component in system.components):
        lines.insert(0, f"Import components from `{system.name}`.")
    if system.breakpoints:
        lines.append(f"Breakpoints: {' '.join(system.breakpoints)}.")
    if system.tailwind and system.tailwind.prefix:
        lines.append(f"Classes have the prefix `{system.tailwind.prefix}`.")
    if system.native_elements:
        pairs = (f"{name} for {native}" for native, name in system.native_elements.items())
        lines.append(f"In place of HTML elements, use {', '.join(pairs)}.")
    if any(component.governed for component in system.components):
        placing = f" Place them with: {' '.join(system.layout_props)}." * bool(system.layout_props)
        lines.append(f"Do not restyle components.{placing}")
    allowed: dict[tuple[str, ...], list[str]] = {}
    for component in system.components:
        if component.may_set is not None:
            allowed.setdefault(component.may_set, []).append(component.name)
    for aspects, names in allowed.items():
        lines.append(f"On {', '.join(names)}, pages may set: {', '.join(aspects) or 'nothing'}.")
    return "\n".join(f"- {line}" for line in lines)


def list_components(system: DesignSystem) -> str:
    """One line for each component, with the first sentence about it.

    A library has hundreds of parts, which agents know: only what they are parts of is named.
    """
    if system.library:
        names = dict.fromkeys(each.name.partition(".")[0] for each in system.components)
        parts = {each.name.replace(".", "") for each in system.components if "." in each.name}
        return ", ".join(name for name in names if name not in parts)
    return "\n".join(
        f"- {each.name}: {first_sentence(each)}".removesuffix(": ") for each in system.components
    )


def first_sentence(component: Component) -> str:
    return _SENTENCE_END.split(_line(_ONLY_LINKS.sub("", component.description)))[0]


def describe_components(components: Sequence[Component], *, all_examples: bool = False) -> str:
    """Each with its first example, but for a plain one that another's example already shows."""
    examples: dict[str, Sequence[Example]] = {}
    shown: set[str] = set()
    for component in sorted(components, key=_is_plain):
        if all_examples:
            examples[component.name] = component.examples
        elif component.examples and not (_is_plain(component) and component.name in shown):
            examples[component.name] = component.examples[:1]
            shown.update(re.findall(r"<([\w.]+)", component.examples[0].code))
    return "\n\n".join(_component(each, examples.get(each.name, ())) for each in components)


def usable_tokens(system: DesignSystem) -> list[Token]:
    """The tokens that a page may use: palette shades only where there is nothing else."""
    semantic = {token.category for token in system.tokens if not token.palette}
    usable = (
        token for token in system.tokens if not (system.library and token.category == "other")
    )
    return [token for token in usable if not (token.palette and token.category in semantic)]


def describe_tokens(system: DesignSystem, tokens: Iterable[Token]) -> str:
    categories: dict[str, list[Token]] = {}
    for token in tokens:
        categories.setdefault(token.category, []).append(token)
    return "\n".join(_category(name, group, system) for name, group in categories.items())


def describe_rules(rules: Iterable[UsageRule]) -> str:
    texts = ((rule.title, rule.markdown.strip()) for rule in rules)
    return "\n\n".join(
        text if text.startswith("# ") else f"# {title}\n{text}" for title, text in texts
    )


def _is_plain(component: Component) -> bool:
    """Whether its list of props says it all: nothing is required, and nothing is called back."""
    if component.props is None or component.open_props:
        return False
    return not any(prop.required or "=>" in prop.type for prop in component.props)


def _component(component: Component, examples: Sequence[Example]) -> str:
    about = [_line(_ONLY_LINKS.sub("", component.description))]
    if component.deprecated is not None:
        about.insert(0, f"Deprecated. {_line(component.deprecated)}".strip())
    if component.module:
        about.append(f"Import it from `{component.module}`.")
    if component.element:
        about.append(f"Takes <{component.element}> attributes.")
    if component.props is None or component.open_props:
        about.append("It may take props that are not listed.")
    lines = [f"## {component.name}", " ".join(filter(None, about))]
    # Escape hatches are for people who have weighed them; an agent would reach for them first.
    offered = (prop for prop in component.props or () if prop.deprecated is None)
    lines += [_prop(prop) for prop in offered if not prop.name.startswith("UNSAFE_")]
    for example in examples:
        lines += [f"### {example.title}" if len(examples) > 1 else "", fenced(example)]
    return "\n".join(filter(None, lines))


def _prop(prop: Prop) -> str:
    default = "" if prop.default is None else f" = {prop.default}"
    signature = f"{prop.name}{'' if prop.required else '?'}: {type_of(prop).replace(' | ', '|')}"
    return f"- `{signature}{default}` {_line(prop.description)}".rstrip()


def fenced(example: Example) -> str:
    longest = max(map(len, re.findall("`+", example.code)), default=0)
    fence = "`" * max(3, longest + 1)
    return f"{fence}tsx\n{example.code.strip()}\n{fence}"


def _category(name: str, tokens: Sequence[Token], system: DesignSystem) -> str:
    themes = ["light", *sorted({theme for token in tokens for theme in token.values} - {"light"})]
    entries = [" ".join(_token(token, themes, system)) for token in tokens]
    if len(themes) == 1 and not any(token.roles or token.description for token in tokens):
        return f"## {name}\n{'; '.join(entries)}"
    return "\n".join([f"## {name} ({' | '.join(themes)})", *entries])


def _token(token: Token, themes: Sequence[str], system: DesignSystem) -> Iterator[str]:
    name = system.written_name(token)
    values = [_line(token.values.get(theme, token.values["light"])) for theme in themes]
    value = "|".join(values) if len(set(values)) > 1 else values[0]
    yield name if name == value else f"{name}: {value}"
    if token.roles:
        yield f"for {', '.join(token.roles)}"
    if token.description:
        yield f"({_line(token.description)})"


def _line(text: str) -> str:
    return " ".join(text.split())
