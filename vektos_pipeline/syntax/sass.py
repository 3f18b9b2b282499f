"""Reads a Sass file without compiling it, so that each finding has its place in the source."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vektos_pipeline.syntax.model import Import, Style
from vektos_pipeline.syntax.styles import Use
from vektos_pipeline.syntax.stylesheets import DESCRIPTORS, HOLE_LETTER, Sheet, Stylesheets, Token
from vektos_pipeline.syntax.texts import MARK, Text

SASS = (".scss", ".sass")

_LINE_COMMENT = re.compile(
    r""""(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'|url\([^)\n]*+\)|/\*.*?(?:\*/|$)|(//[^\n]*+)""",
    re.S,
)
_INTERPOLATION = re.compile(r"#\{([^{}]*+)\}")
_GLUED = re.compile(r"(?<=[\w-])(?<![\s(]-)(?<!^-)#\{[^{}]*+\}|#\{[^{}]*+\}(?=[\w%-])")
_FLAG = re.compile(r"\s*!\s*(?:default|global)\b")
_CONTROL = ("if", "else", "each", "for", "while")

Span = tuple[int, int]


class Variable(NamedTuple):
    """One value of a variable. A map or a list of maps has one for each member."""

    style: Style | None
    """None for a parameter with no default."""
    keys: tuple[str, ...]
    scope: Span | None
    """The block that it is local to, in bytes."""


class Mixin(NamedTuple):
    parameters: list[str]
    body: Span


class Argument(NamedTuple):
    mixin: str
    position: int
    keyword: str | None
    style: Style


def normal(name: str) -> str:
    """To Sass, `$font_size` is `$font-size`."""
    return name.replace("_", "-")


class SassSheet(Sheet):
    """Adds declarations as a stylesheet does, and keeps what gives their variables a value."""

    def __init__(self, out: Stylesheets, text: Text) -> None:
        super().__init__(out, text, embedded=False)
        self.path = text.source.path
        self.styles, self.imports = out.styles.values, out.imports
        self.variables: dict[str, list[Variable]] = {}
        self.mixins: dict[str, Mixin] = {}
        self.arguments: list[Argument] = []
        # Each replacement keeps the length, so that an index is the same as in the source.
        css = _LINE_COMMENT.sub(lambda m: self._line_comment(m) if m[1] else m[0], self._css)
        css = _INTERPOLATION.sub(rf"{HOLE_LETTER}(\1)", css)
        self._is_indented = self.path.lower().endswith(".sass")
        self._css = css
        self._scope: Span | None = None

    def read(self) -> None:
        from tinycss2 import parse_component_value_list

        tokens = parse_component_value_list(self._css)
        self._read_block(self._by_indent(tokens) if self._is_indented else self._nested(tokens), ())

    def _nested(self, tokens: list[Token]) -> Iterator["_Statement"]:
        for statement, block in self._statements(tokens):
            if words := _words(statement if statement[0] is not block else []):
                body = None if block is None else list(self._nested(block.content))
                yield _Statement(words, body)

    def _opens_value(self, statement: list[Token]) -> bool:
        return False  # `font: { size: 1rem }` nests properties.

    def _by_indent(self, tokens: list[Token]) -> Iterator["_Statement"]:
        lines: list[list[Token]] = [[]]
        for token in tokens:
            is_break = token.type == "whitespace" and "\n" in token.value
            if is_break and lines[-1] and lines[-1][-1] != ",":
                lines.append([])
            elif token.type not in ("whitespace", "comment") and token != ";":
                lines[-1].append(token)
        top: list[_Statement] = []
        open_blocks = [(0, top)]
        lines = [line for line in lines if line]
        for words, following in zip(lines, [*lines[1:], None], strict=False):
            column = words[0].source_column
            while open_blocks[-1][0] >= column:
                open_blocks.pop()
            has_body = following is not None and following[0].source_column > column
            open_blocks[-1][1].append(statement := _Statement(words, [] if has_body else None))
            if statement.body is not None:
                open_blocks.append((column, statement.body))
        return iter(top)

    def _read_block(self, statements: Iterator["_Statement"], selectors: tuple[str, ...]) -> None:
        for statement in statements:
            words, body = statement
            keyword = words[0].lower_value if words[0].type == "at-keyword" else None
            keyword = "include" if words[0] == "+" and body is None else keyword
            keyword = "mixin" if words[0] == "=" else keyword
            if keyword == "include":
                self._read_include(words)
            elif keyword in ("use", "forward") and len(words) > 1 and words[1].type == "string":
                if not words[1].value.startswith("sass:"):
                    place = self._text.place(self._index(words[0]), self._end(words[1]))
                    self._out.imports.append(Import(words[1].value.lstrip("~"), (), place))
            elif keyword is None and (name := _variable_name(words)) and words[2:3] == [":"]:
                self._bind(name, words[3:], self._end(words[-1]), self._scope)
            elif body is None:
                self._read_statement(words, keyword, selectors)
            if body and keyword not in DESCRIPTORS and keyword != "function":
                self._read_body(statement, keyword, selectors)

    def _read_body(self, rule: "_Statement", keyword: str | None, outer: tuple[str, ...]) -> None:
        words, last, around = rule.words, rule, self._scope
        while last.body:
            last = last.body[-1]
        place = self._text.place(self._index(words[0]), self._end(last.words[-1]))
        span, end = (place.start, place.end), self._end(words[-1])
        if keyword == "mixin" and len(words) > 1:
            self._read_mixin(words, span)
        elif keyword == "each":
            at = _position_of("in", words)
            if name := _variable_name(words[at - 2 : at]):
                self._bind(name, words[at + 1 :], end, span, keyed=False)
        self._scope = around if keyword in _CONTROL else span
        selector = self._css[self._index(words[0]) : end].partition("{")[0].strip()
        self._read_block(iter(rule.body or ()), (*outer[-7:], selector))
        self._scope = around

    def _read_mixin(self, words: list[Token], span: Span) -> None:
        name, parts = self._call(words)
        parameters = []
        for part, end in parts:
            if parameter := _variable_name(part):
                parameters.append(parameter)
                self.variables.setdefault(parameter, []).append(Variable(None, (), span))
                self._bind(parameter, part[3:], end, span)
        self.mixins[name] = Mixin(parameters, span)

    def _read_include(self, words: list[Token]) -> None:
        name, parts = self._call(words)
        for position, (part, end) in enumerate(parts):
            keyword = _variable_name(part) if part[2:3] == [":"] else None
            for _, style in self._members(name, part[3:] if keyword else part, end):
                self.arguments.append(Argument(name, position, keyword, style))

    def _call(self, words: list[Token]) -> tuple[str, list[tuple[list[Token], int]]]:
        """The name and the arguments of `@include ns.name(…)` or `@mixin name (…)`."""
        name = ""
        for word in words[1:]:
            if word.type == "function":
                return normal(word.name), self._split(word.arguments)
            if word.type == "() block":
                return normal(name), self._split(word.content)
            name = word.value if word.type == "ident" else name
        return normal(name), []

    def _bind(
        self, name: str, words: list[Token], end: int, scope: Span | None, *, keyed: bool = True
    ) -> None:
        self.variables.setdefault(name, []).extend(
            Variable(style, keys if keyed else (), scope)
            for keys, style in self._members(f"${name}", words, end)
        )

    def _members(
        self, name: str, words: list[Token], end: int, keys: tuple[str, ...] = ()
    ) -> Iterator[tuple[tuple[str, ...], Style]]:
        """A value, or each member of a map, as the declaration of a custom property."""
        if not words:
            return
        if words[0].type == "() block" and (words[1:2] == ["!"] or len(words) == 1):
            for part, part_end in self._split(words[0].content):
                colon = part.index(":") if ":" in part else -1
                key = [str(getattr(part[0], "representation", "") or _text_of(part[0]))]
                inner = (*keys, *key) if colon > 0 else keys
                yield from self._members(name, part[colon + 1 :], part_end, inner)
            return
        start = self._index(words[0])
        raw = _FLAG.split(self._text.raw[start:end])[0].rstrip()
        place = self._text.place(start, start + len(raw))
        value = self._value(self._css[start : start + len(raw)], raw)
        for style in self._out.styles.filled(f"--{name}", value, [], place, Use("css", place)):
            yield keys, style._replace(written=name)

    def _split(self, tokens: list[Token]) -> list[tuple[list[Token], int]]:
        """The words between commas, each list with the index where it ends."""
        parts, part = [], list[Token]()
        for word in _words(tokens):
            if word == ",":
                parts.append((part, self._index(word)))
                part = []
            else:
                part.append(word)
        return [*(p for p in parts if p[0]), *([(part, self._end(part[-1]))] if part else [])]

    def _read_declaration(self, words: list[Token], end: int, use: Use) -> None:
        colon = words.index(":") if ":" in words else 0
        if not 0 < colon < len(words) - 1:
            return
        # `margin-#{$side}` is some margin.
        name = self._css[self._index(words[0]) : self._index(words[colon])]
        name = name.partition(HOLE_LETTER)[0].strip()
        name = name if name.startswith("--") else name.rstrip("-").lower()
        if use.selectors and use.selectors[-1].endswith(":"):
            name = f"{use.selectors[-1].rstrip(': ')}-{name}"
        start = self._index(words[colon + 1])
        value = self._value(self._css[start:end], self._text.raw[start:end])
        if re.fullmatch(r"[\w-]+", name):
            styles = self._out.styles
            styles.values += styles.filled(name, value, [], self._text.place(start, end), use)

    def _value(self, css: str, raw: str) -> str:
        """As it is written, less comments, and with a hole for what is built into a word."""
        kept = "".join(" " if new == " " else old for new, old in zip(css, raw, strict=True))
        return " ".join(_GLUED.sub(MARK, re.sub(r"/\*.*?\*/", " ", kept, flags=re.S)).split())


class _Statement(NamedTuple):
    words: list[Token]
    body: "list[_Statement] | None"


def _words(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.type not in ("whitespace", "comment")]


def _text_of(token: Token) -> object:
    return getattr(token, "value", "")


def _position_of(word: str, words: list[Token]) -> int:
    return next((n for n, token in enumerate(words) if _text_of(token) == word), 0)


def _variable_name(words: list[Token]) -> str | None:
    is_variable = len(words) > 1 and words[0] == "$" and words[1].type == "ident"
    return normal(words[1].value) if is_variable else None
