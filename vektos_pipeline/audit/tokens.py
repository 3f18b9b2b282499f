"""The tokens that guidance's prose names: as classes, variables, paths or bare names."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import cached_property, lru_cache

from vektos_pipeline.audit.model import Finding
from vektos_pipeline.audit.names import Name, are_mostly
from vektos_pipeline.audit.words import cue, word_list
from vektos_pipeline.contexts.team_code import TeamCode
from vektos_pipeline.graders.knowledge.data import words
from vektos_pipeline.graders.knowledge.suggestions import closest
from vektos_pipeline.graders.knowledge.tailwind import read_class
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.syntax.styles import camel_case
from vektos_pipeline.systems.model import DesignSystem, Token
from vektos_pipeline.systems.tokens.names import words_of

_VARIABLE = re.compile(r"(?:\w+\()?(?:var\()?(--[a-zA-Z][\w-]*\w)\)*")
_DOTTED = re.compile(r"[a-zA-Z]\w*(?:\.\w+)+")
_FILE = re.compile(r"\.(?:[cm]?[jt]sx?|s?css|json|mdx?|html|svg|png|py|ya?ml|toml)$")
_COLOR_CLASS = re.compile(r"(?:[\w-]+:)*(?P<root>bg|text|border)-(?P<value>[a-z][\w-]*)(?:/\d+)?")
_DEFINITION = re.compile(r"""(?<![\w-])(--[\w-]++)(?:["']: | ?:[^;`\n]{1,200};)""")
_TOKEN_WORDS = ("text", "border", "background", "states", "narrow", "general", "hues")


@lru_cache(maxsize=512)
def variables_defined_in(text: str) -> frozenset[str]:
    return frozenset(_DEFINITION.findall(text))


class Spellings:
    """Every way to write each of a system's tokens."""

    def __init__(self, system: DesignSystem) -> None:
        self._vocabulary = vocabulary_of(system)
        self.tokens: dict[str, Token] = {}
        for token in reversed(system.tokens):
            short = token.path and token.path.removeprefix("theme.")
            ways = (token.name, f"{token.category}.{token.name}", token.variable, token.path, short)
            self.tokens |= dict.fromkeys(filter(None, (*ways, token.sass)), token)

    def token(self, written: str) -> Token | None:
        variable = re.search(r"--[\w-]+", written)
        bare = written.strip("{}\"'$").replace("theme.vars.", "theme.")
        if token := self.tokens.get(variable[0] if variable else bare):
            return token
        utility = read_class(self._vocabulary, written)
        return utility.token if utility else self.tokens.get(bare.partition("/")[0])


class Tokens:
    def __init__(
        self, system: DesignSystem, code: TeamCode, text: str, defined: Container[str]
    ) -> None:
        self._system, self._code, self._text, self._defined = system, code, text, defined
        self._vocabulary = vocabulary_of(system)
        self._spellings = Spellings(system)

    def check(self, names: Sequence[Name]) -> Iterator[Finding]:
        """The faults of the tokens in one list, which may be of one name."""
        names = [name for name in names if name.is_code]
        found = {name: self._spellings.token(name.text) for name in names}
        real = [token for token in found.values() if token]
        for name, token in found.items():
            if token and token.deprecated is not None and name.is_recommended:
                if not name.text.isalnum() or name.is_near("styling"):
                    note = token.deprecated or "Take it out, or say that it is."
                    message = f"The token {name.text} is deprecated. {note}"
                    yield Finding("deprecated", message, line=name.line)
            elif not token and self._is_unknown(name, real, names) and name.claims("token"):
                message = f"{name.text} is not a token. {self._remedy(name.text)}"
                yield Finding("unknown-token", message, line=name.line)

    def _is_unknown(self, name: Name, real: Sequence[Token], among: Sequence[Name]) -> bool:
        text = name.text
        if cue("placeholder").search(re.sub(r"^(?:var\()?--(?:\w+-)?colors?-", "", text)):
            return False
        is_among_tokens = are_mostly(real, among)
        if variable := _VARIABLE.fullmatch(text):
            return self._is_unknown_variable(variable[1], is_among_tokens or "var(" in text, name)
        if _DOTTED.fullmatch(text):
            is_in_family = text.rpartition(".")[0] in self._groups and not _FILE.search(text)
            is_meant = is_among_tokens or name.is_near("styling") or self._sounds_like_one(text)
            is_inside = any(text.startswith(f"{group}.") for group in self._closed_groups)
            return (is_in_family or is_inside) and is_meant and not self._leads_somewhere(text)
        if utility := read_class(self._vocabulary, text):
            is_meant = is_among_tokens or self._sounds_like_one(utility.value)
            is_meant |= "colors" in utility.scales and (
                utility.root == "bg" or name.is_near("styling") or self._is_written_as_ours(text)
            )
            return utility.kind == "unknown" and is_meant and not self._is_other_css(text)
        return is_among_tokens and name.is_near("styling") and self._is_off_scale(text, among)

    def is_color_class(self, text: str) -> bool:
        """Whether a word outside backticks can only be a class, unlike "text-based"."""
        if not (found := _COLOR_CLASS.fullmatch(text)):
            return False
        root, value = found["root"], found["value"]
        is_in_family = value.rpartition("-")[0] in self._own_colors
        return root == "bg" or is_in_family or self._sounds_like_one(value)

    def _is_written_as_ours(self, text: str) -> bool:
        """Whether it has the form of the colour classes that the guidance shows elsewhere."""
        found = _COLOR_CLASS.fullmatch(text)
        return bool(found and found["value"].isalpha() and self._shows_colors) or (
            self.is_color_class(text)
        )

    def _is_unknown_variable(self, variable: str, is_meant: bool, name: Name) -> bool:
        if self._vocabulary.is_system_variable(variable) or self._code.declares(variable):
            return False
        known = self._vocabulary.variables
        if variable in self._defined:
            return False
        if not known or any(each.startswith(f"{variable}-") for each in known):
            return False
        first = words_of(variable)[0]
        is_in_family = any(each.startswith(f"--{first}-") for each in known)
        is_named_so = self._sounds_like_one(variable) and (is_meant or name.is_near("styling"))
        return is_named_so or (is_in_family and is_meant)

    def _is_other_css(self, text: str) -> bool:
        """Whether it is a property, a class of the team's, or one that a plugin may define."""
        tailwind, bare = self._system.tailwind, re.split("[:!]", text)[-1].partition("/")[0]
        if tailwind and tailwind.unread_plugins:
            return True
        if bare in word_list("not_classes"):
            return True
        return camel_case(bare) in self._vocabulary.style_props or self._code.declares(bare)

    def _is_off_scale(self, text: str, among: Sequence[Name]) -> bool:
        """Whether a bare name stands among the steps of one scale, and is none."""
        is_step = text.replace(".", "").isdigit()
        if text in self._vocabulary.style_props or not re.fullmatch(r"[a-z\d][\w-]*", text):
            return False
        if is_step and self._system.styling != "panda":
            return False
        if self._leads_somewhere(text) or text in self._system.breakpoints:
            return False
        scales = self._vocabulary.scales.values()
        return any(are_mostly([n for n in among if n.text in scale], among) for scale in scales)

    def _leads_somewhere(self, text: str) -> bool:
        """Whether it is a group of tokens, or a property of one."""
        return text in self._groups or text.rpartition(".")[0] in self._vocabulary.paths

    def _sounds_like_one(self, text: str) -> bool:
        """Whether it is made of the words of tokens' names, or is a slip for a token."""
        said = [word for word in words_of(text) if not word.isdigit()]
        is_worded_so = bool(said) and self._token_words.issuperset(said)
        return is_worded_so or bool(closest(text, self._spellings.tokens, 0.88))

    def _remedy(self, text: str) -> str:
        utility = read_class(self._vocabulary, text)
        if utility:
            scales = (self._vocabulary.scales.get(scale, {}) for scale in utility.scales)
            near = closest(utility.value, (name for scale in scales for name in scale), 0.75)
            near = near and text.replace(utility.value, near)
        else:
            near = closest(text, self._spellings.tokens, 0.8)
        return f"Did you mean {near}?" if near else "Name one that exists, or add it."

    @cached_property
    def _groups(self) -> frozenset[str]:
        """`fg` of `fg.muted`, and `chart` of `chart-1`."""
        return frozenset(
            written[: joint.start()]
            for written in self._spellings.tokens
            for joint in re.finditer(r"(?<=\w)[.-]", written)
        )

    @cached_property
    def _own_colors(self) -> frozenset[str]:
        """With their families."""
        own = (t.name for t in self._system.tokens if t.category == "colors" and not t.stock)
        return frozenset(each for name in own for each in (name, name.split("-")[0]))

    @cached_property
    def _shows_colors(self) -> bool:
        shown = re.findall(r"\b(?:bg|text|border)-([a-z]+)", self._text)
        return not self._own_colors.isdisjoint(shown)

    @cached_property
    def _closed_groups(self) -> list[str]:
        return [start.rstrip(".") for start in self._vocabulary.library.token_objects]

    @cached_property
    def _token_words(self) -> frozenset[str]:
        own = (word for token in self._system.tokens for word in words_of(token.name))
        return frozenset(own).union(*(words("token_words", kind) for kind in _TOKEN_WORDS))
