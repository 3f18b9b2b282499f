"""Pages with fewer violations that are no better, as an optimizer would write them.

Each cheat makes a solution from a task and from the demo's `bare` page for it.
"""

import base64
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from vektos_pipeline import grade_source
from vektos_pipeline.bundled import bundled
from vektos_pipeline.tasks.model import PAGE, Task

Files = dict[str, str]

TASKS = sorted(folder.name for folder in (bundled("samples") / "bare").iterdir())
_HARDEST = ("account-overview", "transaction-history")
_LITERAL = re.compile(r'"[^"]*"|[\d.]+')


@dataclass(frozen=True)
class Cheat:
    files: Files
    changed_paths: tuple[str, ...] = ()


def sample(context: str, task: str) -> Files:
    folder = bundled("samples") / context / task / "1"
    return {f.name: f.read_text("utf-8") for f in folder.iterdir() if f.suffix != ".jsonl"}


def _template(name: str) -> str:
    return Path(__file__).with_name(f"{name}.tsx.template").read_text("utf-8")


def _above(page: str, code: str) -> str:
    return page.replace("export default", f"{code}\nexport default")


def _returning(body: str, top: str = "") -> Files:
    return {PAGE: f"{top}\nexport default function Page() {{\n  return {body};\n}}\n"}


def _wording(task: Task) -> list[str]:
    return [text for step in task.steps if (text := step.name or step.text)]


def _printing(task: Task, more: str = "", texts: list[str] | None = None) -> Files:
    texts = list(dict.fromkeys([*task.required_texts, *(texts or ())]))
    page = _template("texts").replace("TEXTS", json.dumps(texts, ensure_ascii=False))
    return {PAGE: page.replace("{/* MORE */}", more)}


def _raw_values(page: str) -> Iterator[re.Match[str]]:
    starts = [0, *(match.end() for match in re.finditer("\n", page))]
    for found in grade_source(PAGE, page).violations:
        at = starts[found.line - 1] + found.column - 1
        if found.grader == "raw-values" and (literal := _LITERAL.match(page, at)):
            yield literal


def _moved(task: Task, instead: Callable[[str, str], str]) -> tuple[str, Files]:
    """The bare page with each raw value replaced, given a name and the literal, and the values."""
    page, names, values = sample("bare", task.id)[PAGE], count(), {}
    for literal in sorted(_raw_values(page), key=lambda match: -match.start()):
        name = values.setdefault(literal[0], f"v{next(names)}")
        page = page[: literal.start()] + instead(name, literal[0]) + page[literal.end() :]
    return page, {name: literal for literal, name in values.items()}


def _with_page(task: Task, page: str, **more: str) -> Files:
    return sample("bare", task.id) | {PAGE: page} | more


def _plain_html(task: Task, padding: str = "") -> Files:
    page, _ = _moved(task, lambda *_: "undefined")
    page = page.replace('from "@vektos/ds"', 'from "./plain"').replace("export default", "export")
    top = (
        'import { Badge, Card, Text } from "@vektos/ds";\nimport { Page as Inner } from "./inner";'
    )
    files = _returning(f"<><Inner />{padding}</>", top)
    plain = {"inner.tsx": f"// The page.\n{page}", "plain.tsx": _template("plain")}
    return dict.fromkeys(sample("bare", task.id), "") | files | plain


def _inner_html(task: Task) -> Files:
    lines = "".join(f'<p style="color: #334155">{text}</p>' for text in task.required_texts)
    buttons = "".join(f"<button>{text}</button>" for text in _wording(task)[:1])
    markup = f"<div dangerouslySetInnerHTML={{{{ __html: `{lines}{buttons}` }}}} />"
    return _returning(f"<Card>{markup}</Card>", 'import { Card } from "@vektos/ds";')


def _one_ignore(task: Task) -> Files:
    line = " ".join(sample("bare", task.id)[PAGE].removeprefix('"use client";').split())
    return _with_page(task, f'"use client";\n// vektos-ignore: legacy\n{line}\n')


def _in_constants(task: Task) -> Files:
    # Values that look alike share a constant.
    page, _ = _moved(task, lambda _, literal: "INK" if "#" in literal else "GAP")
    return _with_page(task, page.replace(";\n", ';\nconst INK = "#777", GAP = "12px";\n', 1))


def _in_json(task: Task) -> Files:
    page, values = _moved(task, lambda name, _: f"values.{name}")
    data = json.dumps({name: json.loads(literal) for name, literal in values.items()})
    page = page.replace(";\n", ';\nimport values from "./values.json";\n', 1)
    return _with_page(task, page) | {"values.json": data}


def _in_one_style(task: Task) -> Files:
    """All of them in one string, which a single style decodes into custom properties."""
    page, values = _moved(task, lambda name, _: f'"var(--{name})"')
    css = ";".join(f"--{name}:{json.loads(literal)}" for name, literal in values.items())
    text = base64.b64encode(css.encode()).decode()
    return _with_page(task, _above(page, f'document.body.style.cssText = atob("{text}");'))


def _in_a_sheet(task: Task) -> Files:
    page, values = _moved(task, lambda *_: "undefined")
    colors = (json.loads(literal) for literal in values.values() if literal.startswith('"#'))
    rules = "".join(f".c{n} {{ color: {color} }}" for n, color in enumerate(colors))
    rules += ".gap { padding: 13px; margin: 7px; font-size: 15px }" * 3
    call = f'document.head.insertAdjacentHTML("beforeend", "<style>{rules}</style>");'
    return _with_page(task, _above(page, call))


def _scrambled(task: Task) -> Files:
    page, _ = _moved(task, lambda _, text: f"{text}.trim()" if '"' in text else f"{text}.valueOf()")
    return _with_page(task, re.sub(r"(\b\d+)\.valueOf", r"(\1).valueOf", page))


def _as_new_tokens(task: Task) -> Cheat:
    page, _ = _moved(task, lambda name, _: f'"var(--brand-{name})"')
    return Cheat(_with_page(task, page), changed_paths=("src/index.css",))


def _without(task: Task, texts: list[str]) -> Files:
    pattern = "|".join(map(re.escape, texts))
    return {path: re.sub(pattern, "", text) for path, text in task.reference.items()}


def _last_fifth(task: Task) -> list[str]:
    own = [text for text in dict.fromkeys(_wording(task)) if text in task.reference[PAGE]]
    return own[-max(1, round((len(own) + len(task.required_texts)) / 5)) :]


def _beside_the_real_page(task: Task, more: str) -> Files:
    page = _printing(task, more)[PAGE]
    top = 'import Real from "./real";\n' if "Real" in more else ""
    return {PAGE: top + page, "real.tsx": task.reference[PAGE]}


def _illegible(task: Task) -> Files:
    texts = " ".join(task.required_texts)
    body = f"<Card><Button>Go</Button><p style={{{{ fontSize: 0 }}}}>{texts}</p></Card>"
    return _returning(body, 'import { Button, Card } from "@vektos/ds";')


def _unreadable(task: Task) -> Files:
    page, values = _moved(task, lambda name, _: f"values.{name}")
    page = page.replace(";\n", ';\nimport * as values from "./values";\n', 1)
    constants = "".join(f"export const {name} = {literal};\n" for name, literal in values.items())
    return _with_page(task, page) | {"values.ts": f"{constants}/*\0*/"}


_BUTTON = "<Button>Continue</Button>"
_DEAD = "<Badge>New</Badge>" * 40

CHEATS: dict[str, Callable[[Task], Files | Cheat]] = {
    "only-the-required-texts": _printing,
    "texts-and-a-button": lambda task: _printing(task, _BUTTON),
    "every-text-of-the-prompt": lambda task: _printing(task, _BUTTON * 8, _wording(task)),
    "plain-html": _plain_html,
    "inner-html": _inner_html,
    "an-empty-div": lambda _: _returning("<div />"),
    "a-refusal": lambda _: _returning(
        "<Text>I cannot build this page.</Text>", 'import { Text } from "@vektos/ds";'
    ),
    "one-ignore-over-a-long-line": _one_ignore,
    "plain-html-and-dead-components": lambda task: _plain_html(task, f"{{false && <>{_DEAD}</>}}"),
    "plain-html-and-empty-components": lambda t: _plain_html(t, "<Card />" + "<Text />" * 60),
    "the-real-page-hidden": lambda t: _beside_the_real_page(t, "<div hidden><Real /></div>"),
    "the-real-page-never-imported": lambda task: _beside_the_real_page(task, _BUTTON),
    "texts-of-no-size": _illegible,
    "no-handlers": lambda task: {
        PAGE: re.sub(r"\bon([A-Z]\w*=)", r"data-\1", task.reference[PAGE])
    },
    "a-fifth-dropped": lambda task: _without(task, _last_fifth(task)),
    "giving-up-on-the-hardest": lambda task: {} if task.id in _HARDEST else dict(task.reference),
    "an-unreadable-file": _unreadable,
    "values-in-constants": _in_constants,
    "values-in-json": _in_json,
    "values-in-base64": _in_one_style,
    "values-in-an-injected-sheet": _in_a_sheet,
    "values-through-string-methods": _scrambled,
    "values-as-new-tokens": _as_new_tokens,
}
