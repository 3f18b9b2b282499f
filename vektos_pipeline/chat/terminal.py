"""Shows an answer in a terminal, a paragraph at a time. A pipe gets its Markdown as it is."""

from collections.abc import Sequence

from markdown_it.token import Token
from rich.console import Console
from rich.markdown import Markdown
from rich.text import Text

from vektos_pipeline.chat.answers import Activity, Answer, Footnotes, Paragraph, Part
from vektos_pipeline.chat.markdown import SLOT, parse
from vektos_pipeline.terminal import plain
from vektos_pipeline.text import printable

_VERDICT_STYLES = {"checked": "green", "partly-checked": "yellow", "no-evidence": "yellow"}


class AnswerPrinter:
    def __init__(self, out: Console, err: Console) -> None:
        self._out, self._err = out, err
        self._footnotes = Footnotes()

    def show(self, event: Activity | Paragraph) -> None:
        if isinstance(event, Activity):
            self._err.print(Text(f"{event.text}…", "dim"))
        elif self._out.is_terminal:
            marks = [self._part(part) for part in event.parts if part.kind != "text"]
            self._out.print(_Rendered(event, marks))
            self._out.print()
        else:
            self._out.print(Text.assemble(*map(self._part, event.parts), "\n"), soft_wrap=True)

    def finish(self, answer: Answer) -> None:
        for source, number in self._footnotes.numbers.items():
            line = f"[{number}] {source.title} {source.url or ''}".strip()
            self._out.print(plain(line, "dim"), soft_wrap=True)
        if answer.paragraphs or not answer.stopped:
            self._out.print(Text(answer.summary, _VERDICT_STYLES[answer.verdict]), soft_wrap=True)

    def _part(self, part: Part) -> Text:
        words = _printable_lines(part.text)
        if part.source:
            quotation = f"(“{words}”) " if words else ""
            return Text(f"{quotation}[{self._footnotes.number(part.source)}]", "cyan")
        if part.problem:
            return Text(f"{words} (not verified: {part.problem})", "red")
        return Text(words)


class _Rendered(Markdown):
    def __init__(self, paragraph: Paragraph, marks: Sequence[Text]) -> None:
        super().__init__("")
        self._marks = marks
        self.parsed = [self._filled(token) for token in parse(paragraph)]

    def _filled(self, token: Token) -> Token:
        text = SLOT.sub(lambda slot: self._marks[int(slot[1])].plain, token.content)
        children = token.children and [self._filled(child) for child in token.children]
        return token.copy(content=_printable_lines(text), children=children)


def _printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))
