"""`vektos chat`."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from vektos_pipeline.cli.console import err, notice, out, say
from vektos_pipeline.cli.options import config_option, store_option
from vektos_pipeline.errors import UserError, VektosError
from vektos_pipeline.text import printable

if TYPE_CHECKING:
    from vektos_pipeline.chat.assistant import Assistant


@click.command()
@click.argument("question", nargs=-1)
@click.option("--model", help="Any litellm model.")
@click.option("--conversation", metavar="ID", help="Go on with a stored conversation.")
@click.option("--list", "list_", is_flag=True, help="List the stored conversations.")
@store_option
@config_option
def command(
    question: tuple[str, ...],
    model: str | None,
    conversation: str | None,
    list_: bool,
    store: str | None,
    config: Path | None,
) -> None:
    """Ask about the runs and the accessibility rules. Citations and numbers are checked.

    Without a QUESTION, each line that you type is one.
    """
    from vektos_pipeline.batches.project import Project
    from vektos_pipeline.chat.reloading import reloading

    current = reloading(Project.open(store, config), model)
    assistant = current()
    if list_:
        _list(assistant)
    elif question:
        _converse(current, conversation, iter([" ".join(question)]), forgiving=False)
    else:
        if conversation:
            _replay(assistant, conversation)
        _converse(current, conversation, _typed_questions(), forgiving=sys.stdin.isatty())


def _list(assistant: "Assistant") -> None:
    conversations = assistant.conversations.recent(None)
    if not conversations:
        notice("No conversation is stored yet. `vektos chat` starts one.")
    for stored in conversations:
        print(f"{stored.id}  {stored.created_at:%Y-%m-%d %H:%M}  {printable(stored.title)}")


def _converse(
    assistant: Callable[[], "Assistant"],
    conversation: str | None,
    questions: Iterator[str],
    forgiving: bool,
) -> None:
    """If `forgiving`, a question that fails does not end the conversation."""
    from vektos_pipeline.chat.terminal import AnswerPrinter

    assistant().check_ready()
    for question in questions:
        try:
            exchange = assistant().begin(question, conversation)
            if conversation is None:
                conversation = exchange.conversation
                print(f"To go on later: vektos chat --conversation {conversation}", file=sys.stderr)
            printer = AnswerPrinter(out, err)
            answer = exchange.answer(printer.show)
            printer.finish(answer)
            if answer.stopped:
                raise VektosError(printable(answer.stopped))
        except VektosError as error:
            if not forgiving:
                raise
            notice(str(error))


def _replay(assistant: "Assistant", conversation: str) -> None:
    from vektos_pipeline.chat.terminal import AnswerPrinter

    for turn in assistant.conversations.turns(conversation):
        say(f"> {turn.question}", "bold")
        printer = AnswerPrinter(out, err)
        for paragraph in turn.answer.paragraphs:
            printer.show(paragraph)
        printer.finish(turn.answer)
        if turn.answer.stopped:
            say(turn.answer.stopped, "red")


def _typed_questions() -> Iterator[str]:
    while True:
        if sys.stdin.isatty():
            print("\n> ", end="", file=sys.stderr, flush=True)
        try:
            line = sys.stdin.readline()
        except UnicodeDecodeError as error:
            raise UserError("The question is not text. Give it as UTF-8.") from error
        if not line or line.strip() in ("exit", "quit"):
            return
        if line.strip():
            yield line
