"""Finds what guidance says of a design system that is not so."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from vektos_pipeline.audit.components import Components
from vektos_pipeline.audit.examples import SCRIPTS, Examples, kind_of
from vektos_pipeline.audit.markdown import Block, Passage, read_outline
from vektos_pipeline.audit.model import Finding
from vektos_pipeline.audit.names import Name, lists_of, names_in
from vektos_pipeline.audit.props import Props
from vektos_pipeline.audit.stance import counter_example_lines
from vektos_pipeline.audit.taste import Taste
from vektos_pipeline.audit.tokens import Tokens, variables_defined_in
from vektos_pipeline.contexts.team_code import TeamCode
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.systems.model import DesignSystem

_WHOLE_CODE = re.compile(r"<[\w.]+ +[a-z]|import .* from |(?:css|cva|sva)\(\{")
_STYLING_ATTRIBUTE = re.compile(r"(className|style|sx|css)=[\"'{].*")
_LOOSE_TOKENS = re.compile(
    r"""\b(theme(?:\.\w++){2,})(?!\()|^\s*["']([\w:/ -]+-[\w:/ -]+)["'],?$"""
)
# Not a part of a path or of a variable, and not a property that is being set.
_LOOSE_WORD = re.compile(r"(?<![\w./:$-])[a-z][\w:/-]*+(?<![:/-])(?![({\[*=$]|\.\w)")
_DECLARATION = re.compile(r"""(\w+): ["'].*["']""")


def find_untrue(
    text: str, system: DesignSystem, file: str = "AGENTS.md", code: TeamCode | None = None
) -> list[Finding]:
    """What is untrue in one Markdown text, by line.

    With the team's `code`, its own components, classes and variables are told from invented ones.
    """
    found = check_guide(text, file, code or TeamCode(system))
    return [finding for finding in found if finding.part == "truth"]


def check_guide(text: str, file: str, code: TeamCode, others: Sequence[str] = ()) -> list[Finding]:
    """What is untrue, and each disagreement. `others` are the rest of the guidance."""
    found = _Checks(code.system, code, text, (text, *others)).run()
    placed = dict.fromkeys(replace(finding, file=file) for finding in found)
    return sorted(placed, key=lambda finding: finding.line or 0)


class _Checks:
    def __init__(
        self, system: DesignSystem, code: TeamCode, text: str, guidance: Sequence[str]
    ) -> None:
        self._system, self._vocabulary = system, vocabulary_of(system)
        defined = {name for each in guidance for name in variables_defined_in(each)}
        self._outline = read_outline(text)
        self._names = [name for passage in self._outline.passages for name in names_in(passage)]
        self._components = Components(system, code, text)
        self._examples = Examples(system, code, self._components, Taste(code, guidance), defined)
        self._props = Props(system, code, self._components, self._examples)
        self._tokens = Tokens(system, code, text, defined)

    def run(self) -> Iterator[Finding]:
        for block in self._outline.blocks:
            found = list(self._examples.check(block))
            lines = {finding.line for finding in found if finding.part == "truth"}
            yield from found
            yield from (each for each in self._check_loose_tokens(block) if each.line not in lines)
        for name in self._names:
            if name.is_code:
                yield from self._check_code(name)
            elif self._tokens.is_color_class(name.text):
                yield from self._tokens.check([replace(name, is_code=True)])
        for each in lists_of(self._names):
            if len(each) > 1 or each[0].is_code:
                for kind in (self._components, self._props, self._tokens):
                    yield from kind.check(each)

    def _check_loose_tokens(self, block: Block) -> Iterator[Finding]:
        """A fragment may show a class or a path in no style, where the graders do not look."""
        skipped = counter_example_lines(block)
        is_script = block.language in SCRIPTS - {"diff"}
        for number, line in enumerate(block.code.split("\n")):
            if number in skipped or (block.language == "diff" and line.startswith("-")):
                continue
            texts = [
                f"`{path}`" if path else " ".join(f"`{word}`" for word in quoted.split())
                for path, quoted in (_LOOSE_TOKENS.findall(line) if is_script else ())
            ]
            # The rest of the line stays, since it may warn against the class.
            texts.append(_LOOSE_WORD.sub(self._marked, line.replace("`", "'")))
            for text in (text for text in texts if "`" in text):
                passage = Passage(text, block.line + number, block.headings, block.leads)
                yield from self._tokens.check(list(names_in(passage)))

    def _marked(self, word: re.Match[str]) -> str:
        return f"`{word[0]}`" if self._tokens.is_color_class(word[0]) else word[0]

    def _check_code(self, name: Name) -> Iterator[Finding]:
        """A scrap of code in a sentence is held to its names only."""
        code = self._as_code(name.text)
        if code and name.is_recommended and (graded := self._examples.grade(code)):
            invented = self._examples.invented(graded) if self._components.is_subject else ()
            for check, message, _ in (*self._examples.misnamed(graded), *invented):
                if name.claims(kind_of(check)):
                    yield Finding(check, message, line=name.line)
        fault = self._components.wrong_module(self._as_module(name.text))
        if fault and name.claims("component"):
            yield Finding("unknown-import", fault, line=name.line)

    def _as_code(self, text: str) -> str | None:
        if _WHOLE_CODE.match(text):
            return text
        if _STYLING_ATTRIBUTE.fullmatch(text):
            return f"<{'Box' if text.startswith('sx') else 'div'} {text} />"
        declared = _DECLARATION.fullmatch(text)
        if declared and self._system.styling == "panda" and self._vocabulary.category(declared[1]):
            return f"css({{ {text} }})"
        return None

    def _as_module(self, text: str) -> str:
        """The specifier for a path such as `src/components/ui/button.tsx`."""
        if not re.fullmatch(r"[\w@~#./-]+(?<![./])", text):
            return ""
        if text.endswith((".tsx", ".jsx")):
            text = text[:-4]
            return self._vocabulary.specifier_of("", text) or text
        return "" if "." in text else text
