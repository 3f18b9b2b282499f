"""Shows an answer in a terminal, a paragraph at a time."""

from rich.console import Console
from rich.text import Text

from vektos_pipeline.chat.answers import Activity, Answer, Footnotes, Paragraph, Part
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
        else:
            self._out.print(Text.assemble(*map(self._part, event.parts), "\n"), soft_wrap=True)

    def finish(self, answer: Answer) -> None:
        for source, number in self._footnotes.numbers.items():
            line = f"[{number}] {source.title} {source.url or ''}".strip()
            self._out.print(plain(line, "dim"), soft_wrap=True)
        if answer.paragraphs or not answer.stopped:
            self._out.print(Text(answer.summary, _VERDICT_STYLES[answer.verdict]), soft_wrap=True)

    def _part(self, part: Part) -> Text:
        words = "\n".join(map(printable, part.text.split("\n")))
        if part.source:
            quotation = f"(“{words}”) " if words else ""
            return Text(f"{quotation}[{self._footnotes.number(part.source)}]", "cyan")
        if part.problem:
            return Text(f"{words} (not verified: {part.problem})", "red")
        return Text(words)
