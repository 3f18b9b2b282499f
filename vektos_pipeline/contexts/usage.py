"""What a team's own pages show of its design system: what matters, and how it is used."""

import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePath

from vektos_pipeline.contexts.families import family_of, wholes_of
from vektos_pipeline.graders.knowledge.css_values import references
from vektos_pipeline.graders.knowledge.tailwind import read_class
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.graders.violation import Violation
from vektos_pipeline.syntax.document import Document
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.systems.model import Component, DesignSystem, Example, Token

_LONGEST_EXAMPLE = 1200
_OFTEN = 3


@dataclass(frozen=True)
class Usage:
    system: DesignSystem
    pages: Sequence[Document] = ()
    violations: Sequence[Violation] = ()

    @cached_property
    def components(self) -> Counter[str]:
        """In how many files each whole component is rendered."""
        wholes = wholes_of(self.system)
        return Counter(
            name
            for page in self.pages
            for name in sorted({wholes[each.name] for _, each in self._rendered(page)})
        )

    @cached_property
    def tokens(self) -> list[tuple[Token, int]]:
        """The team's own named tokens, each with the number of files that use it, most first."""
        files = Counter(
            key
            for page in self.pages
            for key in sorted({(t.category, t.name) for t in own_tokens_in(page, self.system)})
        )
        scales = vocabulary_of(self.system).scales
        return [(scales[category][name], count) for (category, name), count in files.most_common()]

    @property
    def main_components(self) -> list[str]:
        """Those that the team uses, most used first, and then the usual kinds."""
        wholes = wholes_of(self.system)
        kinds = sorted(wholes.get(name, name) for name in self.system.kinds.values())
        return list(dict.fromkeys([*(name for name, _ in self.components.most_common()), *kinds]))

    @cached_property
    def mistakes(self) -> list[list[Violation]]:
        """Those that are made again and again, grouped by rule, the commonest first."""
        by_rule = defaultdict(list)
        for violation in self.violations:
            by_rule[violation.rule].append(violation)
        often = (group for group in by_rule.values() if len(group) >= _OFTEN)
        return sorted(often, key=len, reverse=True)

    def with_example(self, component: Component) -> Component:
        """With an excerpt from a page, if it is a whole component that has no example."""
        whole = wholes_of(self.system)[component.name]
        if component.examples or component.name not in (whole, f"{whole}.Root"):
            return component
        family = {each.name for each in family_of(self.system, whole)}
        uses = self._clean_uses.get(component.name, ())
        best = max(uses, key=lambda use: self._merit(use, family), default=None)
        return replace(component, examples=(self._excerpt(best),)) if best else component

    def _rendered(self, page: Document) -> Iterator[tuple[Element, Component]]:
        component_of = vocabulary_of(self.system).component
        return ((element, found) for element in page.elements if (found := component_of(element)))

    @cached_property
    def _clean_uses(self) -> dict[str, list[Element]]:
        """The short uses of each component in which the graders find nothing."""
        faulty = {(v.file, v.line) for v in self.violations}
        uses = defaultdict(list)
        for page in self.pages:
            for element, component in self._rendered(page):
                extent = element.extent
                first, _, last, _ = extent.span
                is_clean = all((page.path, line) not in faulty for line in range(first, last + 1))
                is_named_so = element.name == component.name and extent.text.startswith("<")
                if is_clean and is_named_so and len(_dedented(element)) <= _LONGEST_EXAMPLE:
                    uses[component.name].append(element)
        return uses

    def _merit(self, use: Element, family: set[str]) -> float:
        """Parts and the component's own props teach. The app's own tags and length distract."""
        component_of = vocabulary_of(self.system).component
        inside = list(_with_descendants(use))
        strangers = sum(not (each.tag or each.is_icon or component_of(each)) for each in inside)
        props = {prop.name for own in [component_of(use)] if own for prop in own.props or ()}
        taught = 2 * len(family & {each.name for each in inside}) + min(
            3, len(props & {*use.props})
        )
        return taught - 3 * (strangers + use.is_open) - len(_dedented(use)) / 150

    def _excerpt(self, use: Element) -> Example:
        names = defaultdict(set)
        for element in _with_descendants(use):
            if component := vocabulary_of(self.system).component(element):
                names[component.module or self.system.name].add(component.name.partition(".")[0])
        imports = (
            f'import {{ {", ".join(sorted(names[module]))} }} from "{module}";\n'
            for module in sorted(names)
        )
        source = "/".join(PurePath(use.place.file).parts[-3:])
        return Example("In use", f"{''.join(imports)}\n// As in {source}\n{_dedented(use)};\n")


def own_tokens_in(page: Document, system: DesignSystem) -> Iterator[Token]:
    """The tokens that the team named: not Tailwind's or Panda's, nor shades, nor plain steps."""
    vocabulary = vocabulary_of(system)
    in_styles = (
        found.token
        for style in page.styles
        for found in references(vocabulary, style.property, style.value, style.notation)
    )
    utilities = (read_class(vocabulary, name.value) for name in page.classes)
    for token in (*in_styles, *(utility.token for utility in utilities if utility)):
        if token and not (token.stock or token.palette or re.fullmatch(r"[\d.]+", token.name)):
            yield token


def _with_descendants(element: Element) -> Iterator[Element]:
    yield element
    for child in element.children:
        yield from _with_descendants(child)


def _dedented(element: Element) -> str:
    first, _, rest = element.extent.text.partition("\n")
    return f"{first}\n{textwrap.dedent(rest)}".rstrip()
