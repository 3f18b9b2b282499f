"""Reads CSS, from a file, a tagged template or a `<style>` block."""

import re
from collections.abc import Iterator
from typing import Any

from vektos_pipeline.syntax.model import Comment, Import
from vektos_pipeline.syntax.styles import Styles, Use
from vektos_pipeline.syntax.texts import MARK, Text

Token = Any
"""A node of tinycss2, which has no type annotations."""

HOLE_LETTER = "\ue000"  # CSS takes it for a letter.
_LINE_COMMENT = re.compile(r"(?:^|(?<=[\s;{}]))//[^\n]*")
_ICON_SELECTOR = re.compile(r"(?:\bsvg|icon)\s*$", re.I)
# These describe a font or a property, and style nothing.
DESCRIPTORS = {"font-face", "property", "font-palette-values", "counter-style", "plugin"}


class Stylesheets:
    """Adds the declarations and `@apply`s of stylesheets to a file's styles."""

    def __init__(self, styles: Styles) -> None:
        self.styles = styles
        self.comments: list[Comment] = []
        self.imports: list[Import] = []
        self._seen: set[object] = set()

    def read(self, text: Text, *, embedded: bool = True) -> None:
        if (start := text.place(0, 0)) not in self._seen:
            self._seen.add(start)
            Sheet(self, text, embedded).read()


class Sheet:
    def __init__(self, out: Stylesheets, text: Text, embedded: bool) -> None:
        self._out, self._text = out, text
        self._css = text.raw.replace(MARK, HOLE_LETTER).replace("\f", " ")
        if embedded:
            self._css = _LINE_COMMENT.sub(self._line_comment, self._css.replace("\\n", "  "))
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", self._css))]

    def _line_comment(self, match: re.Match[str]) -> str:
        self._out.comments.append(Comment(match[0][2:], self._text.place(*match.span())))
        return " " * len(match[0])

    def read(self) -> None:
        from tinycss2 import parse_component_value_list

        blocks: list[tuple[list[Token], tuple[str, ...]]]
        blocks = [(parse_component_value_list(self._css), ())]
        for tokens, selectors in blocks:
            for statement, block in self._statements(tokens):
                at_rule = statement[0].lower_value if statement[0].type == "at-keyword" else None
                if block is None:
                    self._read_statement(statement, at_rule, selectors)
                elif at_rule not in DESCRIPTORS:
                    selector = self._css[self._index(statement[0]) : self._index(block)]
                    blocks.append((block.content, (*selectors[-7:], selector.strip())))

    def _statements(self, tokens: list[Token]) -> Iterator[tuple[list[Token], Token | None]]:
        """Each declaration, or each rule's prelude with its block."""
        statement: list[Token] = []
        for token in tokens:
            if token.type == "comment":
                start = self._index(token)
                end = min(start + len(token.value) + 4, len(self._css))
                self._out.comments.append(Comment(token.value, self._text.place(start, end)))
            elif token.type == "{} block" and not self._opens_value(statement):
                yield statement or [token], token
                statement = []
            elif token.type == "literal" and token.value == ";":
                if statement:
                    yield statement, None
                statement = []
            elif statement or token.type != "whitespace":
                statement.append(token)
        if statement:
            yield statement, None

    def _opens_value(self, statement: list[Token]) -> bool:
        """Whether a `{` opens Panda's `color: {colors.fg.muted}`, and not a rule."""
        words = [token for token in statement[-2:] if token.type != "whitespace"]
        return bool(words) and words[-1].type == "literal" and words[-1].value == ":"

    def _read_statement(
        self, tokens: list[Token], at_rule: str | None, selectors: tuple[str, ...]
    ) -> None:
        words = [token for token in tokens if token.type != "whitespace"]
        start, end = self._index(words[0]), self._end(words[-1])
        on_icon = bool(selectors and _ICON_SELECTOR.search(selectors[-1][-40:]))
        use = Use("css", self._text.place(start, end), on_icon, selectors)
        if at_rule == "apply" and len(words) > 1:
            self._out.styles.read_words(self._text, self._index(words[1]), end, use)
        elif at_rule == "import" and len(words) > 1:
            target = self._css[self._index(words[1]) : self._end(words[1])]
            module = target.removeprefix("url(").strip("\"') ~")
            self._out.imports.append(Import(module, (), use.around))
        elif at_rule is None:
            self._read_declaration(words, end, use)

    def _read_declaration(self, words: list[Token], end: int, use: Use) -> None:
        # The name is what stands before the colon: a mixin's hole may come first, with no `;`.
        colon = next((n for n, w in enumerate(words) if w.type == "literal" and w.value == ":"), 0)
        if not 0 < colon < len(words) - 1 or words[colon - 1].type != "ident":
            return
        name, start = words[colon - 1].value, self._index(words[colon + 1])
        raw = self._text.raw[start:end]
        if "/*" in raw and MARK not in raw:
            raw = re.sub(r"/\*.*?\*/", " ", raw, flags=re.S)
        holes = self._text.holes_in(start, end) if MARK in raw else []
        name = name if name.startswith("--") else name.lower()
        styles, place = self._out.styles, self._text.place(start, end)
        styles.values += styles.filled(name, " ".join(raw.split()), holes, place, use)

    def _index(self, token: Token) -> int:
        return int(self._line_starts[token.source_line - 1] + token.source_column - 1)

    def _end(self, token: Token) -> int:
        """tinycss2 keeps only where a token starts, so its end is read from the text."""
        start, depth = self._index(token), 0
        for match in _EDGES.finditer(self._css, start):
            depth += (match[0] in ("(", "[", "{")) - (match[0] in (")", "]", "}"))
            if depth < 0 or (depth == 0 and (match[0] == ";" or match[0].isspace())):
                return match.start()
            if depth == 0 and match[0].startswith("/*"):
                return match.start()
        return len(self._css)


_EDGES = re.compile(r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|/\*|\\.|[()\[\]{};\s]""")
