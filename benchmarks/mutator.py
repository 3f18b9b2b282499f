"""Plants one known violation in a clean solution, in one of the forms that code can take."""

import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from vektos_pipeline.syntax.parser import capture, parse

HERE = "«"
"""Marks where the finding has to stand."""

PAGE = "page.tsx"

# The rule, the property and the value.
STYLE_MISTAKES = (
    ("raw-color", "color", '"#c0392b"'),
    ("raw-color", "background", '"tomato"'),
    ("raw-color", "borderColor", '"oklch(0.6 0.2 20)"'),
    ("raw-color", "border", '"1px solid rgb(0 0 0 / 10%)"'),
    ("raw-color", "backgroundImage", '"linear-gradient(white, transparent)"'),
    ("raw-length", "padding", '"13px"'),
    ("raw-length", "scrollMarginTop", '"1.5rem"'),
    ("raw-length", "fontSize", '"120%"'),
    ("raw-number", "fontWeight", "600"),
    ("raw-number", "width", "321"),
    ("wrong-role", "background", '"var(--colors-fg-muted)"'),
    ("palette", "color", '"var(--colors-blue-600)"'),
)
PANDA_MISTAKES = (
    ("escape-hatch", "bg", '"[#fff]"'),
    ("wrong-role", "color", '"danger.default"'),
    ("wrong-role", "border", '"thin solid fg.muted"'),
    ("palette", "bg", '"blue.600/50"'),
    ("unknown-token", "p", '"7"'),
    ("unknown-token", "fontWeight", '"bold"'),
)
CLASS_MISTAKES = (
    ("escape-hatch", "p-[13px]"),
    ("escape-hatch", "md:hover:!text-[#333]"),
    ("palette", "data-[open]:bg-blue-600/50"),
    ("unknown-token", "bg-brand"),
)

# How a value gets to its use: the expression, what is declared above it, and another file.
CARRIERS = {
    "literal": ("VALUE", "", ""),
    "cast": ("(VALUE as any)", "", ""),
    "branch": ("planted_on ? undefined : VALUE", "", ""),
    "fallback": ("planted_on ?? VALUE", "", ""),
    "constant": ("planted", "const planted = VALUE as const;", ""),
    "object": ("planted.a.b", "const planted = { a: { b: VALUE, label: '#12px' } };", ""),
    "lookup": ("planted[planted_on]", "const planted = { up: undefined, down: VALUE };", ""),
    "destructuring": ("planted", "const { a: [planted] } = { a: [VALUE] };", ""),
    "helper": ("planted(1)", "function planted(n) { if (n) return VALUE; }", ""),
    "argument": ("planted(VALUE)", "const planted = (x) => x;", ""),
    "import": ("planted", 'import { a as planted } from "./planted";', "export const a = VALUE;"),
    "namespace": (
        "planted.a.b",
        'import * as planted from "./planted";',
        "export const a = { b: VALUE };",
    ),
}
_CSS = 'import { css as plantedCss, cva as plantedCva, sva as plantedSva } from "@vektos/ds/css";'
INLINE_USES = {
    "style": "<i style={{ PROP: USE }} />",
    "spread style": "<i style={{ ...(planted_on && { PROP: USE }) }} />",
    "beside a bare &": '<i title="Q&A">P&L, fees & taxes <b style={{ PROP: USE }} /></i>',
}
PANDA_USES = {
    "css()": "<i className={plantedCss({ PROP: USE })} />",
    "condition": '<i className={plantedCss({ md: { "&:focus": { PROP: { _dark: USE } } } })} />',
    "responsive array": "<i className={plantedCss({ PROP: [null, USE] })} />",
    "recipe": "<i className={plantedCva({ variants: { color: { a: { PROP: USE } } } })()} />",
    "slot recipe": "<i id={plantedSva({ compoundVariants: [{ css: { a: { PROP: USE } } }] })} />",
    "style prop": "<styled.i PROP={USE} />",
}  # fmt: skip
CLASS_USES = {
    "className": "<i className={USE} />",
    "cn()": '<i className={cn("flex", planted_on && (USE))} />',
    "template": "<i className={`flex ${USE}`} />",
    "tv()": "<i className={tv({ variants: { a: { b: USE } } })()} />",
}
# The element, and a CSS file.
SHEETS = {
    "CSS file": ("<i />", ".a { RULE }"),
    "local variable": ("<i />", ":root { --planted: TEXT }\n.a { PROP: var(--planted) }"),
    "tagged template": ("<i className={plantedCss`&:hover { RULE; }`} />", ""),
    "styled template": ("<i title={styled(Planted)<{ a: 1 }>`RULE;`} />", ""),
    "<style>": ("<style>{`@media print { .a { RULE } }`}</style>", ""),
}
_DS = 'import * as Planted from "@vektos/ds";'
ELEMENTS = (
    ("unknown-breakpoint", '<i className={plantedCss({ «tablet: { p: "4" } })} />'),
    ("native-element", "«<button>Pay</button>"),
    ("native-element", '«<input type="checkbox" aria-label="Save" />'),
    ("styled-from-outside", "<Planted.Card «className={planted_on} />"),
    ("styled-from-outside", '<Planted.Card {...{ «p: "4" }} />'),
    ("unsafe-escape", "<Planted.Card «UNSAFE_style={planted_on} />"),
    ("unknown-prop", "<Planted.Card «glow />"),
    ("unknown-variant", '<Planted.Button variant={«"link" as any}>Pay</Planted.Button>'),
    ("unknown-export", "«<Planted.Carousel />"),
    ("foreign-ui", '<i title={«require("@mui/material")} />'),
    ("ts-ignore", "{«/* @ts-expect-error */}"),
    ("lint-disable", "{«/* oxlint-disable */}"),
    ("img-alt", '«<img src="a.png" />'),
    ("control-name", "«<Planted.Button><svg /></Planted.Button>"),
    ("label-control", "«<label>Amount</label>"),
    ("click-without-key", "«<i onClick={planted_on} />"),
    ("positive-tabindex", "<i «tabIndex={3} />"),
    ("aria-props", '<i «aria-lable="a" />'),
    ("autofocus", '<Planted.TextField label="A" «autoFocus />'),
    ("anchor-valid", '«<Planted.Link href="#">More</Planted.Link>'),
)


@dataclass(frozen=True)
class Mutation:
    form: str
    rule: str
    element: str
    above: str = ""
    other_file: tuple[str, str] | None = None
    tailwind: bool = False


@dataclass(frozen=True)
class Mutant:
    files: dict[str, bytes]
    expected: tuple[str, str, int, int]
    """The rule, file, line and column."""


def mutations() -> list[Mutation]:
    """Every mistake, in every form that can hold it."""
    elements = [
        Mutation("In an element or an import or a comment", rule, code) for rule, code in ELEMENTS
    ]
    return [*_in_scripts(), *_in_sheets(), *_in_classes(), *elements]


def _carried(rule: str, value: str, use: str, tailwind: bool = False) -> Iterator[Mutation]:
    for form, parts in CARRIERS.items():
        expression, above, other = (part.replace("VALUE", value) for part in parts)
        other_file = ("planted.ts", other) if other else None
        form = f"Tailwind, {form}" if tailwind else form
        yield Mutation(form, rule, use.replace("USE", expression), above, other_file, tailwind)


def _in_scripts() -> Iterator[Mutation]:
    for mistakes, uses in (
        (STYLE_MISTAKES, INLINE_USES | PANDA_USES),
        (PANDA_MISTAKES, PANDA_USES),
    ):
        for rule, prop, value in mistakes:
            for use in uses.values():
                yield from _carried(rule, HERE + value, use.replace("PROP", prop))


def _in_sheets() -> Iterator[Mutation]:
    for rule, prop, value in STYLE_MISTAKES:
        if value == "321":  # CSS has no such lengths.
            continue
        name = re.sub("[A-Z]", lambda match: f"-{match[0].lower()}", prop)
        for form, parts in SHEETS.items():
            element, sheet = (
                part.replace("RULE", "PROP: TEXT")
                .replace("PROP", name)
                .replace("TEXT", HERE + value.strip('"'))
                for part in parts
            )
            yield Mutation(form, rule, element, "", ("planted.css", sheet) if sheet else None)


def _in_classes() -> Iterator[Mutation]:
    for rule, name in CLASS_MISTAKES:
        for use in CLASS_USES.values():
            yield from _carried(rule, f'"grid {HERE}{name}"', use, tailwind=True)
        sheet = ("planted.css", f".a {{ @apply flex {HERE}{name}; }}")
        yield Mutation("Tailwind, @apply", rule, "<i />", "", sheet, tailwind=True)


def plant(files: Mapping[str, bytes], mutation: Mutation, chance: random.Random) -> Mutant:
    """Puts a mutation at the end of an element of the page, chosen by `chance`."""
    page = files[PAGE]
    ends = [node.child_by_field_name("close_tag") for node in capture(parse(page))["element"]]
    at = chance.choice([end.start_byte for end in ends if end])
    # The directive stays first, and a page that had no need of one may now have a handler.
    top = f'"use client";\n{_CSS}\n{_DS}\n{mutation.above}\n'
    texts = {PAGE: top + page[:at].decode() + mutation.element + page[at:].decode()}
    texts |= dict([mutation.other_file] if mutation.other_file else [])
    file, text = next((file, text) for file, text in texts.items() if HERE in text)
    before = text[: text.index(HERE)]
    expected = (mutation.rule, file, before.count("\n") + 1, len(before) - before.rfind("\n"))
    planted = {path: text.replace(HERE, "").encode() for path, text in texts.items()}
    return Mutant({**files, **planted}, expected)
