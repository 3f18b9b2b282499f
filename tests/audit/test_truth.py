from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.audit.systems import COPIED, THEMED
from vektos_pipeline.audit.truth import find_untrue
from vektos_pipeline.bundled import bundled
from vektos_pipeline.contexts.team_code import TeamCode
from vektos_pipeline.systems.loading import bundled_system
from vektos_pipeline.systems.model import Component, Prop

BUNDLED = bundled_system()


def checks(text, system=BUNDLED, files=None):
    code = TeamCode(system, {path: code.encode() for path, code in (files or {}).items()})
    return [(found.line, found.check) for found in find_untrue(text, system, code=code)]


def fenced(code, lead="", info="tsx"):
    return f"{lead}\n```{info}\n{code}\n```\n"


def test_the_bundled_guidance_is_true():
    root = bundled("design_system")
    guides = [root / "AGENTS.md", *root.glob("skills/**/*.md"), *root.glob("rules/*.mdx")]
    assert [found for guide in guides for found in find_untrue(guide.read_text(), BUNDLED)] == []


@pytest.mark.parametrize(
    ("text", "system", "check"),
    [
        ("Use `Modal` to ask first.", BUNDLED, "unknown-component"),
        ("Use the `Sparkline` component for trends.", BUNDLED, "unknown-component"),
        ("Start with `Dialog.Root`.", BUNDLED, "unknown-component"),
        ("Submit with `<Buton>`.", BUNDLED, "unknown-component"),
        ("Components: Button, Card, Carousel and Dialog.", BUNDLED, "unknown-component"),
        ("We have `Button`, `Gauge`, `Card`.", BUNDLED, "unknown-component"),
        ("Take `Gauge` from `@vektos/ds`.", BUNDLED, "unknown-component"),
        ('`import { Gauge } from "@vektos/ds"`', BUNDLED, "unknown-component"),
        ("Content goes in `CardBody`.", COPIED, "unknown-component"),
        ('Write `<Button variant="loud">`.', BUNDLED, "unknown-variant"),
        ('A `Badge` takes `tone="error"`.', BUNDLED, "unknown-variant"),
        ('To delete, use `variant="destructive"`.', BUNDLED, "unknown-variant"),
        ("`Button` variants: `primary`, `outline`, `ghost`.", BUNDLED, "unknown-variant"),
        ("Use the `outline` variant of `Button`.", BUNDLED, "unknown-variant"),
        ("`Button` has a `loading` prop.", BUNDLED, "unknown-prop"),
        ("Write `<Button isLoading>`.", BUNDLED, "unknown-prop"),
        ("Captions are `fg.subtle`.", BUNDLED, "unknown-token"),
        ("Text is `fg.{default,faint}`, by its colour.", BUNDLED, "unknown-token"),
        ("Use `var(--colors-fg-faint)`.", BUNDLED, "unknown-token"),
        ('Headings have `fontWeight: "bold"`.', BUNDLED, "unknown-token"),
        ("Spacing: `1 2 3 4 7 8`", BUNDLED, "unknown-token"),
        ("Never use hex; use `bg-brand`.", COPIED, "unknown-token"),
        ("Replace `bg-[#fff]` with `bg-surface`.", COPIED, "unknown-token"),
        ("Errors are `theme.palette.danger.main`.", THEMED, "unknown-token"),
        ("Hints are `text.muted`.", THEMED, "unknown-token"),
        ('`import { Card } from "@/components/ui/button"`', COPIED, "unknown-import"),
        ('`import Grid2 from "@acme/material/Grid2"`', THEMED, "unknown-import"),
        ('`import { Card } from "@vektos/ui"`', BUNDLED, "unknown-import"),
        ("Group things in a `Tile`.", COPIED, "deprecated"),
        ("Write `<Button flat>`.", COPIED, "deprecated"),
        ("Text is `text-old-ink`.", COPIED, "deprecated"),
    ],
)
def test_an_untrue_sentence_is_found(text, system, check):
    assert checks(f"# UI\n\nIntro,\nand more. {text}", system) == [(4, check)]


@pytest.mark.parametrize(
    ("text", "system"),
    [
        ("There is no `Modal`: use `Dialog`.", BUNDLED),
        ("Use `Dialog`, not `Modal` or `Drawer`.", BUNDLED),
        ("`Modal` does not exist, and `fg.subtle` was removed.", BUNDLED),
        ("`Modal` → `Dialog`", BUNDLED),
        ("~~`Modal`~~ `Dialog`", BUNDLED),
        ("## Don't\n\n- Use `fg.subtle`\n- `Modal`", BUNDLED),
        ("Never write:\n\n- `fg.subtle`", BUNDLED),
        ("| Use | Not |\n|---|---|\n| `Dialog` | `Modal` |", BUNDLED),
        ("<!-- Use `Modal`. -->", BUNDLED),
        ("---\ndescription: Use `Modal`\n---\n", BUNDLED),
        ("Nunca use `Modal`.", BUNDLED),
        ("Wrap it in `<Suspense>`, and throw `NotFoundError` from `UserService`.", BUNDLED),
        ("Take `Carousel` from `embla-carousel-react`.", BUNDLED),
        ("Feedback: `Badge`, `Dialog`, `Toast` (via sonner)", COPIED),
        ("Take `Card` from `@vektos/ds`, and `Metadata` from `next`.", BUNDLED),
        ("`Tile` is deprecated.", COPIED),
        ("If you need a `Carousel`, add it with the CLI.", COPIED),
        ("Embed with `text-embedding-3-small`, limit with `p-limit`, pass `--force`.", COPIED),
        ("Set the `border-radius` and `font-size` in CSS.", COPIED),
        ("Colours are written `bg-{token}` or `text-*`.", COPIED),
        ("Log `error.message`, and see `text.ts`.", THEMED),
        ("Colours are under `theme.palette.text`.", THEMED),
    ],
)
def test_nothing_is_said_of_what_is_warned_against_or_is_not_the_systems(text, system):
    assert checks(text, system) == []


def test_a_table_or_a_section_tells_whose_props_they_are():
    text = """\
| Component | Props |
|---|---|
| `Button` | `variant`: primary, secondary, link. `glow` |
| `Card` | `variant`: surface, subtle |
| `Gauge` | `needle` |

## Badge

### Tones

- `info`: news
- `success`: done
- `error`: failed

## Invoice card

Props: `total`, `variant`
"""
    assert sorted(checks(text)) == [
        (3, "unknown-prop"),
        (3, "unknown-variant"),
        (5, "unknown-component"),
        (13, "unknown-variant"),
    ]


def test_a_fragment_is_graded_with_the_systems_components_in_scope():
    code = '<Button variant="loud" ...>\n<Modal open>\n<p className={css({ color: "#f00" })}>'
    assert checks(fenced(code)) == [
        (3, "unknown-variant"),
        (4, "unknown-component"),
        (5, "example"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        fenced("BAD", "Don't:"),
        fenced("BAD", "**Wrong**"),
        fenced("BAD", "## Anti-patterns\n\n### Loud buttons"),
        fenced("BAD", "Keep to the variants. Never write this:"),
        fenced("BAD", info='tsx title="Bad"'),
        fenced("// ❌ too loud\nBAD"),
        fenced("{/* Avoid */}\nBAD"),
        fenced("BAD // wrong"),
        fenced("- BAD\n+ <Button>Pay</Button>", info="diff"),
    ],
)
def test_a_counter_example_is_told_from_the_example_after_it(text):
    wrong = '<Button variant="loud">Pay</Button>'
    text = text.replace("BAD", wrong) + fenced(wrong, "\nDo this instead:")
    assert checks(text) == [(text.count("\n") - 1, "unknown-variant")]


def test_a_good_example_may_follow_a_bad_one_in_the_same_block():
    code = '// Bad\n<Button glow>Pay</Button>\n\n// Good\n<Button size="xl">Pay</Button>'
    assert checks(fenced(code)) == [(7, "unknown-variant")]


@pytest.mark.parametrize(
    ("code", "system", "check"),
    [
        ("'flex bg-surface text-primary',", COPIED, "unknown-token"),
        ("color: theme.palette.text.muted,", THEMED, "unknown-token"),
        ("<Sheeting><CardTitle>Due</CardTitle></Sheeting>", COPIED, "unknown-component"),
    ],
)
def test_a_scrap_that_is_no_page_is_still_held_to_its_names(code, system, check):
    assert checks(fenced(code), system) == [(3, check)]


def test_a_module_that_does_not_parse_is_not_blamed_for_what_was_skipped():
    code = 'import { Button } from "@vektos/ds";\nexport default <Button>New <Thing></Button>'
    assert checks(fenced(code)) == []


def test_code_on_another_subject_is_not_held_to_the_system():
    code = "<button onClick={save}>Save</button>"
    assert checks(fenced(code, "## Memoize callbacks")) == []
    assert checks(fenced(code, "## Styling with @vektos/ds")) == [(3, "example")]


@pytest.mark.parametrize(
    ("example", "own", "is_untrue"),
    [
        ('<Button className="rounded-full" />', '<Button className="md:rounded-full" />', False),
        ('<Button className="rounded-full" />', '<Badge className="rounded-full" />', True),
        ('<Button className="rounded-full" />', '<Button className="font-bold" />', True),
        ('<Card><p className="text-[#f00]" /></Card>', '<p className="text-[#f00]" />', True),
        ('<Card><p style={{ color: "red" }} /></Card>', '<p style={{ color: "red" }} />', True),
        ("<Card><button>Go</button></Card>", "<button>Go</button>", True),
    ],
)
def test_only_a_matter_of_taste_is_settled_by_the_teams_code(example, own, is_untrue):
    page = f'import {{ Badge, Button }} from "@/components/ui/button";\nexport default () => {own};'
    assert checks(fenced(example), COPIED) == [(3, "example")]
    assert bool(checks(fenced(example), COPIED, {"page.tsx": page})) == is_untrue


@pytest.mark.parametrize(
    ("lead", "example", "is_untrue"),
    [
        ("Errors are `text-red-500`.", '<Card><p className="text-red-500" /></Card>', False),
        ("Never `text-red-500`.\n\nSo:", '<Card><p className="text-red-500" /></Card>', True),
        ("Buttons are `rounded-full`.", '<Button className="rounded-full" />', False),
        ("|A|B|\n|-|-|\n|`rounded-full`|Buttons|\n", '<Button className="rounded-full" />', False),
        ("Avatars are `rounded-full`.", '<Button className="rounded-full" />', True),
        ("## ARIA", '<><button aria-label="Go" /><Badge>1</Badge></>', False),
        ("## ARIA", '<Card><button aria-label="Go" /></Card>', True),
        ("## Forms", '<><button aria-label="Go" /><Badge>1</Badge></>', True),
    ],
)
def test_the_prose_says_what_an_example_is_for(lead, example, is_untrue):
    assert bool(checks(fenced(example, lead), COPIED)) == is_untrue


def test_a_dot_may_have_a_text_colour():
    tokens = tuple(replace(token, roles=("text",)) for token in COPIED.tokens)
    system, shape = (
        replace(COPIED, tokens=tokens),
        '<p className="{} rounded-full bg-foreground" />',
    )
    assert checks(fenced(shape.format("size-2")), system) == []
    assert checks(fenced(shape.format("size-12")), system) == [(3, "example")]


def test_the_teams_own_names_are_not_called_invented():
    text = "Use `Sidebar`, `bg-brand` and `var(--brand)`.\n" + fenced("<Badge count={2} />")
    files = {
        "app/page.tsx": 'import { Sidebar, Badge } from "./own";',
        "app/own.css": ".bg-brand { --brand: teal }",
    }
    assert len(checks(text, COPIED)) == 4
    assert checks(text, COPIED, files) == []


APP = {"app/page.tsx": "export default function Home() {}"}


@pytest.mark.parametrize(
    "text",
    [
        "Hints go in a `<Whisper>`.",
        "Ask in a `Dialog`, and hint with `Whisper`.",
        "## UI\n\nUse `Whisper` for hints.",
        fenced('<Card><Whisper className="p-2">Hi</Whisper></Card>'),
        fenced("<Card><Whisper.Root>Hi</Whisper.Root></Card>"),
        fenced('import { Badge, Card } from "@/components/ui";\n<Card><Whisper /></Card>'),
    ],
)
def test_a_name_of_no_system_is_untrue_once_the_apps_code_shows_that_it_is_nowhere(text):
    assert [check for _, check in checks(text, COPIED, APP)] == ["unknown-component"]
    assert checks(text, COPIED) == []
    assert checks(text, COPIED, {"app/own.tsx": "export function Whisper() {}"}) == []


@pytest.mark.parametrize(
    "text",
    [
        "## Money\n\nUse `Decimal` for sums.",
        "A `Dialog` closes on `Escape`.",
        fenced("<Layout><Card>Hi</Card></Layout>"),
        fenced("<Card><Invoice lines={lines} /><InvoiceCard>Hi</InvoiceCard></Card>"),
    ],
)
def test_a_name_that_only_explains_something_else_is_left_alone(text):
    assert checks(text, COPIED, APP) == []


def test_a_name_from_an_installed_package_is_not_called_invented(tmp_path):
    icons = tmp_path / "node_modules/icons"
    icons.mkdir(parents=True)
    (tmp_path / "package.json").write_text('{"dependencies": {"icons": "1"}}')
    (icons / "package.json").write_text('{"types": "main.d.ts"}')
    (icons / "main.d.ts").write_text('export * from "./all.js"; export * from "./main";')
    (icons / "all.d.ts").write_text("declare const a: 1; export { a as Anvil };")
    code = TeamCode(COPIED, {"app/page.tsx": b""}, tmp_path)
    text = fenced('<Card><Anvil className="p-2" /><Whisper className="p-2" /></Card>')
    [found] = find_untrue(text, COPIED, code=code)
    assert "no Whisper" in found.message


@pytest.mark.parametrize(
    ("title", "found"),
    [
        ("Installing", {"unknown-component", "unknown-variant", "unknown-token"}),
        ("Naming", {"unknown-variant", "unknown-token"}),
        ("Adding a colour token", {"unknown-component"}),
        ("Roadmap", set()),
    ],
)
def test_a_section_excuses_only_the_kind_of_name_that_it_adds(title, found):
    text = f"## {title}\n\n" + fenced(
        '<Modal><Badge variant="loud" /><p className="bg-sand" /></Modal>'
    )
    assert {check for _, check in checks(text, COPIED)} == found


def test_guidance_that_says_how_to_add_from_shadcn_may_name_all_of_its_catalogue():
    text = "Use `Tabs`.\n\nUse `Modal`.\n\n"
    assert [line for line, _ in checks(text, COPIED)] == [1, 3]
    assert [line for line, _ in checks(text + "Run `npx shadcn add <name>`.", COPIED)] == [3]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (fenced("Fills: bg-primary, bg-sand", info="text"), [3]),
        (fenced(".note { @apply text-primary-soft; }", info="css"), [3]),
        (fenced('<p class="hover:bg-sand">', info="html"), [3]),
        ("Rows are bg-sand.", [1]),
        ("Titles are `text-primary`. Notes are `text-sand`.", [1]),
        (fenced("Never bg-sand. See img/bg-sand.png, a text-based file", info="text"), []),
        (fenced("p { border-color: var(--bg-sand); box-sizing: border-box }", info="text"), []),
    ],
)
def test_a_colour_class_is_checked_wherever_it_stands(text, lines):
    assert checks(text, COPIED) == [(line, "unknown-token") for line in lines]


def test_a_size_that_may_be_any_length_is_still_no_made_up_word():
    text = Component("Text", (Prop("size", "AcmeSize | (string & {})"),))
    system = replace(THEMED, components=(text,), exports=("Text",))
    code = '<Text size="2rem" />\n<Text size="auto" />\n<Text size="roomy" />'
    assert checks(fenced(code), system) == [(5, "unknown-variant")]


def test_without_a_list_of_exports_the_teams_files_tell_what_a_module_lacks():
    system, text = replace(COPIED, exports=None), '`import { Gauge } from "@/components/ui/card"`'
    assert checks(text, system, {"components/ui/card.tsx": "export const Gauge = 1"}) == []
    assert checks(text, system, {"components/ui/card.tsx": ""}) == [(1, "unknown-import")]


def test_a_module_is_missing_only_if_the_teams_files_show_it():
    text = "See `components/ui/tabs.tsx` and `@/components/ui/use-toast`."
    assert checks(text, COPIED) == []
    assert checks(text, COPIED, {"components/ui/use-toast.ts": ""}) == [(1, "unknown-import")]


def test_a_finding_names_its_remedy():
    [found] = find_untrue("\ufeffAsk\r\nin a `Modal`.", BUNDLED, "CLAUDE.md")
    assert (found.file, found.line) == ("CLAUDE.md", 2)
    assert found.message == "@vektos/ds has no Modal. Use Dialog."


SCRAPS = [
    *"`|<>{}\"'#-:,.\n ",
    "```tsx\n",
    "Button",
    "variant",
    "=",
    "fg.",
    "|---|",
    "\0",
    "import ",
]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(SCRAPS), max_size=60).map("".join))
def test_any_text_can_be_audited(text):
    assert all(1 <= line <= text.count("\n") + 1 for line, _ in checks(text))
