"""Grades the code in guidance, most of which is fragments."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace

from vektos_pipeline.audit.components import Components
from vektos_pipeline.audit.markdown import Block
from vektos_pipeline.audit.model import Finding
from vektos_pipeline.audit.stance import Kind, counter_example_lines, extends, prose_of
from vektos_pipeline.audit.taste import Taste
from vektos_pipeline.audit.words import cue, word_list
from vektos_pipeline.contexts.team_code import TeamCode
from vektos_pipeline.contexts.usage import own_tokens_in
from vektos_pipeline.graders.engine import Engine
from vektos_pipeline.graders.knowledge.vocabulary import vocabulary_of
from vektos_pipeline.graders.registry import built_in
from vektos_pipeline.graders.violation import Violation
from vektos_pipeline.syntax.document import Document
from vektos_pipeline.syntax.project import Project
from vektos_pipeline.systems.model import DesignSystem

NAME_CHECKS = {
    "unknown-export": "unknown-component",
    "unknown-prop": "unknown-prop",
    "unknown-variant": "unknown-variant",
    "unknown-token": "unknown-token",
    "unknown-breakpoint": "unknown-token",
    "deprecated": "deprecated",
}
"""The check that each of the graders' rules about names belongs to."""

_KINDS: dict[str, Kind] = {
    "unknown-prop": "prop",
    "unknown-variant": "prop",
    "unknown-token": "token",
}

# A fragment leaves out the directive, the label, the children or the dialog that these look for.
_FOR_WHOLE_MODULES = frozenset(
    {"missing-use-client", "control-name", "label-control", "img-alt", "anchor-valid", "autofocus"}
    | {"hand-made-component", "foreign-ui"}
)
SCRIPTS = frozenset(
    {"", "tsx", "jsx", "ts", "js", "typescript", "javascript", "typescriptreact", "react", "diff"}
)
_STYLESHEETS = frozenset({"css", "scss"})
_IMPORT = re.compile(r"""^[ \t]*import\b[^;'"()]*["'][^"'\n]+["']""", re.M)
_DEFINED = re.compile(r"\b(?:function|const|let|class)\s+([A-Z]\w*)")
_BRACED = r"\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\})*+\}"
_OPENING_TAG = re.compile(rf"""(?<![\w)\]])<[A-Za-z][\w.]*+(?:"[^"]*+"|{_BRACED}|[^<>{{"])*+>""")
_STYLE_CALL = re.compile(rf"\b(?:css|cva|sva)\({_BRACED}\)")
_LONE_ATTRIBUTE = re.compile(rf"(?<![\w.])sx={_BRACED}")
_TINY = re.compile(r"(?:w|size)-(?:[0-2](?:\.5)?|3)")
_KEPT = (_IMPORT, _OPENING_TAG, _STYLE_CALL, _LONE_ATTRIBUTE)
_ELISION = re.compile(r"(?<=\s)(?:\.\.\.|…)(?=\s*/?>|\s+[\w-]+=)|\{\s*(?:\.\.\.|…)\s*\}(?=\s*/?>)")


@dataclass(frozen=True)
class Graded:
    document: Document
    violations: list[Violation]
    is_salvaged: bool = False


class Examples:
    def __init__(
        self,
        system: DesignSystem,
        code: TeamCode,
        components: Components,
        taste: Taste,
        defined: Container[str],
    ) -> None:
        """`defined` are the variables that the guidance defines for itself."""
        self._taste, self._defined = taste, defined
        self._system, self._code, self._components = system, code, components
        self._vocabulary = vocabulary_of(system)
        self._engine = Engine([entry.grader for entry in built_in()], system)

    def check(self, block: Block) -> Iterator[Finding]:
        language = block.language
        if language not in SCRIPTS | _STYLESHEETS:
            return
        skipped = counter_example_lines(block)
        lines = block.code.split("\n")
        if language == "diff":
            lines = ["" if line.startswith("-") else line.removeprefix("+") for line in lines]
        # The imports of a counter-example hold for the good one below it too.
        kept = (
            "" if number in skipped and not _IMPORT.match(line) else line
            for number, line in enumerate(lines)
        )
        code = "\n".join(kept)
        if graded := self.grade(code, "css" if language in _STYLESHEETS else "tsx"):
            for line, found in self._faults(block, code, graded):
                if line - 1 not in skipped:
                    yield replace(found, line=block.line + line - 1)

    def grade(self, code: str, suffix: str = "tsx") -> Graded | None:
        """With the system's components in scope, and by its tags alone if it does not parse."""
        graded = self._graded(code, suffix)
        if graded and graded.document.gap:
            graded = self._graded(_salvaged(code), suffix)
            return graded and replace(graded, is_salvaged=True)
        return graded

    def misnamed(self, graded: Graded) -> Iterator[tuple[str, str, int]]:
        """The check, message and line of each name that is not the system's."""
        for found in graded.violations:
            if found.rule in NAME_CHECKS and not self._is_excused(found):
                yield NAME_CHECKS[found.rule], found.message, found.line
        yield from self._unknown_sizes(graded.document) if self._system.library else ()
        for statement in graded.document.imports:
            faults = (
                self._components.wrong_import(statement.module, n) for n, _ in statement.names
            )
            for fault in dict.fromkeys(filter(None, faults)):
                yield "unknown-import", fault, statement.place.line

    def invented(self, graded: Graded) -> Iterator[tuple[str, str, int]]:
        """The same, of each tag that has no import and exists nowhere."""
        document = graded.document
        ours = (each for each in document.imports if self._vocabulary.owns(each.module))
        spare = {name for each in ours for name, _ in each.names if name[0].isupper()}
        spare -= {element.name.partition(".")[0] for element in document.elements}
        for element in document.elements:
            if fault := self._components.invented(element, has_spare_import=bool(spare)):
                yield "unknown-component", fault, element.place.line

    def _unknown_sizes(self, document: Document) -> Iterator[tuple[str, str, int]]:
        """Mantine's `size` takes any length, so its type lets a made-up step pass."""
        for element in document.elements:
            component, size = self._vocabulary.component(element), element.props.get("size")
            if not (component and size and (value := size.value) and value.isalpha()):
                continue
            props = (prop for prop in component.props or () if not prop.choices)
            is_open = any(prop.name == "size" and "Size" in prop.type for prop in props)
            if is_open and not self._is_a_size(value):
                message = f"<{component.name}> has no size {value!r}. Use a step, or a length."
                yield "unknown-variant", message, size.place.line

    def _is_a_size(self, word: str) -> bool:
        is_step = any(word in scale for scale in self._vocabulary.scales.values())
        is_own = self._code.has_word(f'size="{word}"') or cue("placeholder").search(word)
        return bool(is_step or is_own or word in word_list("sizes"))

    def _graded(self, code: str, suffix: str) -> Graded | None:
        path = f"example.{suffix}"
        source = code if suffix == "css" else self._imports_for(code) + code
        project = Project({path: source.encode(errors="replace")}, self._vocabulary)
        tally = self._engine.check_files(project, [path])
        if tally.unreadable:
            return None
        return Graded(project.document(path), self._engine.settle(tally).violations)

    def _imports_for(self, code: str) -> str:
        """Those that a fragment takes for granted, on one line so that no other moves."""
        imported = set(re.findall(r"\w+", " ".join(_IMPORT.findall(code))))
        tags = set(re.findall(r"<([A-Z]\w*)", code)) - imported - set(_DEFINED.findall(code))
        return "".join(
            f'import {{ {tag} }} from "{module}";'
            for tag in sorted(tags)
            if (module := self._components.module_of(tag))
        )

    def _faults(self, block: Block, code: str, graded: Graded) -> Iterator[tuple[int, Finding]]:
        document = graded.document
        labels = [prose_of(label) for label in (*block.headings[-2:], *block.leads[-1:])]
        # A bare `<Spinner />` stands for anything.
        in_use = [e for e in document.elements if e.attributes or not e.place.text.endswith("/>")]
        renders_ours = any(map(self._vocabulary.component, in_use))
        misnamed = list(self.misnamed(graded))
        if renders_ours or self._components.is_subject:
            misnamed += self.invented(graded)
        for check, message, line in misnamed:
            if not extends(block, kind_of(check)):
                yield line, Finding(check, message)
        is_on_styling = self._components.is_named and any(map(cue("styling").search, labels))
        if not (renders_ours or is_on_styling or self._is_styled_our_way(document)):
            return
        if any(map(self._components.module_of, _DEFINED.findall(code))):
            return  # The source of a component is not a page.
        is_whole = bool(_IMPORT.search(code)) and "export " in code and not graded.is_salvaged
        plain = self._plain_lines(document) if any(map(cue("access").search, labels)) else set()
        first_of_line: dict[tuple[int, str, str], Finding] = {}
        for found in self._code.failing(graded.violations):
            defines_token = (found.property or "").startswith("--")
            applies = is_whole or found.rule not in _FOR_WHOLE_MODULES
            teaches_html = found.rule == "native-element" and found.line in plain
            is_fine = defines_token or teaches_html or _is_a_dot(found, document)
            if applies and found.rule not in NAME_CHECKS and not is_fine:
                finding = self._reported(found)
                first_of_line.setdefault((found.line, found.rule, finding.check), finding)
        yield from ((line, finding) for (line, _, _), finding in first_of_line.items())

    def _reported(self, found: Violation) -> Finding:
        if self._taste.is_chosen(found):
            return Finding("disagreement", found.message, part="readiness", rule=found.rule)
        return Finding("example", f"The example breaks {found.rule}: {found.message}")

    def _plain_lines(self, document: Document) -> set[int]:
        """Those of the HTML elements with no component of the system's around them."""
        lines = set()
        for element in document.elements:
            above = element.parent
            while above and not self._vocabulary.component(above):
                above = above.parent
            if element.tag and above is None:
                lines.add(element.place.line)
        return lines

    def _is_styled_our_way(self, document: Document) -> bool:
        return (
            any(self._vocabulary.owns(statement.module) for statement in document.imports)
            or any(style.notation == "panda" for style in document.styles)
            or any(t.category == "colors" for t in own_tokens_in(document, self._system))
        )

    def _is_excused(self, found: Violation) -> bool:
        """Whether it is a placeholder, or the app's own class or variable."""
        if found.rule in ("deprecated", "unknown-export"):
            return False
        written = found.property if found.rule == "unknown-prop" else found.value
        bare = re.sub(r"var\((.*)\)|\{([\w.]+)\}", r"\1\2", written or "")
        if "|" in bare or cue("placeholder").search(bare):
            return True
        names = re.findall(r"[\w-]+", bare.rpartition(":")[2])
        return found.rule == "unknown-token" and any(
            name in self._defined or self._code.declares(name) for name in names
        )


def _is_a_dot(found: Violation, document: Document) -> bool:
    """A dot is drawn like an icon, so it may be filled with a text colour."""
    if found.rule != "wrong-role" or "is for text" not in found.message:
        return False
    classes = {name.value for name in document.classes if name.place.line == found.line}
    return "rounded-full" in classes and any(map(_TINY.fullmatch, classes))


def kind_of(check: str) -> Kind:
    return _KINDS.get(check, "component")


def _salvaged(code: str) -> str:
    """Its imports, opening tags and style calls, each on the line where it was."""
    pieces = sorted(
        (found for kind in _KEPT for found in kind.finditer(code)),
        key=lambda found: found.start(),
    )
    kept, position = [], 0
    for piece in pieces:
        if piece.start() >= position:
            text = _ELISION.sub("", re.sub(r"=\{\s*(?:\.\.\.|…)\s*\}", "={x}", piece[0]))
            text = f"<Box {text}>" if piece.re is _LONE_ATTRIBUTE else text
            closed = re.sub("/?>$", "/>", text) if text.startswith("<") else text
            kept += ["\n" * code.count("\n", position, piece.start()), closed, ";"]
            position = piece.end()
    return "".join(kept)
