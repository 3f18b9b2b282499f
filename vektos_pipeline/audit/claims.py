"""Whether a name that neither the system nor the app has is given as one of the system's.

Guidance also makes names up to explain something else, as in `<UserList users={users} />`.
"""

import re
from functools import cached_property

from vektos_pipeline.audit.names import Name
from vektos_pipeline.audit.words import cue, usual_components, word_list
from vektos_pipeline.contexts.families import wholes_of
from vektos_pipeline.contexts.team_code import TeamCode
from vektos_pipeline.graders.knowledge.data import words
from vektos_pipeline.graders.knowledge.suggestions import closest
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.syntax.elements import Element
from vektos_pipeline.systems.conventions import PARTS
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.systems.tokens.names import words_of

A_SLIP = 0.86
"""How alike two names are if one is a mistyping of the other."""

_TELLS_TO_USE = re.compile(
    r"\b(?:use|prefer|choose|reach for|wrap .{0,30}in)(?: the| our| an?)? $", re.I
)


class Claims:
    def __init__(self, system: DesignSystem, code: TeamCode) -> None:
        self._system, self._code = system, code
        self._vocabulary = vocabulary_of(system)
        self._heads = {each.name.partition(".")[0] for each in system.components}

    def is_offered(self, name: Name, text: str) -> bool:
        """For a lone name in a sentence."""
        source = re.search(r"\bfrom `([^`]+)`", name.after)
        clause = source[0] if source else name.before + name.after
        packages = re.findall(r"`(@?[a-z][\w.-]*(?:/[\w.-]+)+)`", clause)
        if any(map(self._vocabulary.owns, packages)):
            return True
        if packages or re.search(r"\b(?:from|via)\b", name.after):
            return False
        is_called_one = name.text.startswith("<") or name.after.startswith(" component")
        is_named_as_one = words_of(text)[-1].capitalize() in usual_components()
        is_used = bool(_TELLS_TO_USE.search(name.before))
        if self._looks_ours(text) or (is_used and (is_called_one or is_named_as_one)):
            return True
        beside = re.findall(r"`<?([A-Z]\w*)", " ".join((*name.passage.row, name.passage.text)))
        is_among_ours = not self._heads.isdisjoint(beside)
        is_on_ui = is_used and any(map(cue("interface").search, (*name.passage.above, clause)))
        return (is_called_one or is_among_ours or is_on_ui) and self._could_be_ours(text)

    def is_shown(self, element: Element, *, has_spare_import: bool) -> bool:
        """For a tag in an example, which may import a component that it never renders."""
        if not (element.attributes or not element.place.text.endswith("/>") or has_spare_import):
            return False  # A bare `<Spinner />` stands for anything.
        if set(element.props) == {"className"} and self._code.has_in_packages(element.name):
            return False  # An icon, such as `Calendar`.
        if self._looks_ours(element.name) or not {"variant", "asChild"}.isdisjoint(element.props):
            return True
        if any(map(self._is_stray_part, element.children)):
            return True
        return self._takes_our_props(element) and self._could_be_ours(element.name)

    def _looks_ours(self, name: str) -> bool:
        head, _, part = name.partition(".")
        if part:
            return head in self._heads or head in usual_components()
        is_part = any(
            name.endswith(part) and name.removesuffix(part) in self._heads for part in PARTS.split()
        )
        near = closest(name, self._heads, A_SLIP)
        is_slip = near and not (name.startswith(near) or name.endswith(near))
        return bool(name in usual_components() or is_part or is_slip)

    def _could_be_ours(self, name: str) -> bool:
        """Whether it is named for no business of the app's, and no package has it.

        Without the app's code, it may always be the app's own.
        """
        head = name.partition(".")[0]
        *first, last = words_of(head)
        is_general = not first or (
            last.capitalize() in usual_components() and self._general_words.issuperset(first)
        )
        if not (is_general and self._code.files) or last in word_list("stand_ins"):
            return False
        return not self._code.has_in_packages(head)

    def _takes_our_props(self, element: Element) -> bool:
        """Whether one of the system's components would take them all. An app's takes its data."""
        own = {prop for prop in element.props if "-" not in prop} - word_list("attributes")
        own -= set(self._vocabulary.library.style_props)
        return any(own <= {p.name for p in each.props or ()} for each in self._system.components)

    def _is_stray_part(self, element: Element) -> bool:
        """Whether it is a part, such as a `CardTitle`, with its whole nowhere around it."""
        whole, above = wholes_of(self._system).get(element.name, element.name), element.parent
        while above and above.name != whole:
            above = above.parent
        return whole != element.name and above is None

    @cached_property
    def _general_words(self) -> frozenset[str]:
        said = (word for name in usual_components() for word in words_of(name))
        return frozenset(said).union(words("token_words", "general"))
