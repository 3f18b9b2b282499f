# ruff: noqa: E501 (one example a line)
"""Hand-made components, native elements, names and deprecations, on a system like shadcn/ui."""

import re
from dataclasses import replace

import pytest

from tests.support.marked import IMPORTS, examples, grade_files, unmark
from tests.systems.projects import SHADCN_CSS, load
from vektos_pipeline.systems.loading import bundled_system

PLAIN = "Accordion Pagination Toast Alert Avatar Badge Box Card Dialog DropdownMenu EmptyState Popover Progress Select Separator Sheet Skeleton Spinner Tabs Tooltip FormItem"
PARTS = """
import * as React from "react";
import * as SelectPrimitive from "@radix-ui/react-select";
import { Dialog as DialogPrimitive, Label as LabelPrimitive, Slot } from "radix-ui";
export function Button({ asChild, ...props }: React.ComponentProps<"button"> & { asChild?: boolean }) {
  const Comp = asChild ? Slot.Root : "button";
  return <Comp {...props} />;
}
export const Close = (props: React.ComponentProps<"button">) => <Button {...props}><i>Close</i></Button>;
export const Input = (props: React.ComponentProps<"input">) => <input {...props} />;
export const Switch = (props: React.ComponentProps<"button">) => <button role="switch" {...props} />;
export const Tick = (props: React.ComponentProps<"input">) => <input type="checkbox" {...props} />;
export const Label = (props: React.ComponentProps<typeof LabelPrimitive.Root>) => <LabelPrimitive.Root {...props} />;
export const FormLabel = (props: any) => <Label htmlFor="field" {...props} />;
export const SelectTrigger = React.forwardRef(({ children, ...props }: any, ref) => (
  <SelectPrimitive.Trigger ref={ref} {...props}>{children}</SelectPrimitive.Trigger>
));
export const DialogTrigger = DialogPrimitive.Trigger;
/** @deprecated Use {@link Badge} instead. */
export const Pill = (props: { children?: any }) => <span />;
export {
  /** @deprecated */
  Input as Field,
};
export function Tile(props: {
  /** @deprecated Use `tone`, which also has a dark one. */
  light?: boolean;
  /** @deprecated Use `dense`. */
  tight?: boolean;
  dense?: boolean;
  tone?: "light" | "dark";
}) { return <div />; }
/** @deprecated Give it a `size`. */
export function Meter(props: { large: boolean }): any;
export function Meter(props: { size: number }): any;
export function Meter(props: any) { return <div />; }
"""
NAMES = [*PLAIN.split(), *dict.fromkeys(re.findall(r"export \w+ (\w+)", PARTS)), "Field"]
HEAD = f'import {{ {", ".join(NAMES)} }} from "@acme/ui";\n'

HAND_MADE = r"""
«dialog»<div role="dialog" aria-label="Confirm">Sure?</div>
«dialog»<div className="fixed inset-0 bg-black/50"><div className="bg-background rounded-lg p-6 shadow"><h2>Sure?</h2>«native-element»<button>Yes</button></div></div>
«dialog»<div style={{ position: "fixed", top: 0, left: 0, right: 0, bottom: 0, background: "rgba(0,0,0,.5)" }}><div>{children}</div></div>
<>«drawer»<div className="fixed inset-0 bg-black/50" onClick={close} /><aside className="fixed inset-y-0 right-0 bg-background">A</aside></>
<div className="fixed inset-0 bg-black/50"><p>Saving…</p></div>; <div className="fixed inset-0 bg-background"><Button>Play</Button></div>
<div>{open && «menu»<div className="absolute right-0 mt-2 bg-background shadow"><button>Edit</button><button>Delete</button></div>}</div>
<div><Input aria-label="Find" />{hits && «popover»<div className="absolute top-full bg-background shadow">{hits.map((h) => <button>{h}</button>)}</div>}{busy && <div className="absolute top-full bg-background shadow">…</div>}</div>
<div>{rows.length === 0 ? «empty-state»<div className="py-8 text-center">No rows</div> : <div className="py-8 text-center">{rows.length} rows</div>}</div>
«card»<div className="rounded-xl border bg-background shadow-sm"><div><table><tbody /></table></div></div>
<div style={{ width: 18, height: 0, borderTop: "2px dashed" }} />
«card»<div className="rounded-xl border bg-gradient-to-br p-6 shadow-sm"><h2>A</h2><p>B</p></div>
«tooltip»<span className="absolute bottom-full bg-primary opacity-0 group-hover:opacity-100">Copy</span>
«tabs»<div>{tabs.map((t) => <button onClick={() => setTab(t)} className={tab === t ? "a" : "b"}>{t}</button>)}</div>
«tabs»<div role="tablist"><button role="tab">A</button><button role="tab">B</button></div>
<div>{days.map((d) => «native-element»<button onClick={pick} className={day === d ? "tabular-nums" : ""}>{d}</button>)}</div>
«switch»<button aria-label="On" className="h-6 w-11 rounded-full"><span className="size-4 rounded-full" /></button>
<label>On<input type="checkbox" />«switch»<div className="h-6 w-11 rounded-full after:rounded-full" /></label>
«badge»<span className={cn("rounded-full px-2 py-0.5", on && "bg-muted")}>{status}</span>
import { motion } from "motion/react"; «badge»<motion.span className="rounded border px-2 text-xs">New</motion.span>
«badge»<Box as="span" sx={{ px: "8px", py: "2px", borderRadius: 1, bgcolor: tone }}>New</Box>
import styled from "styled-components"; const Tag = styled.span`padding: 2px 8px; border-radius: 9px; background: #eee;`; «badge»<Tag>New</Tag>
<p><code className="rounded bg-muted px-1">id</code><span className="rounded px-2 hover:bg-muted">Edit</span><span className="size-2 rounded-full bg-primary" /></p>
<div>{error && «alert»<div className="rounded bg-red-50 p-3">{error}</div>}<p role="alert">{error}</p></div>
«alert»<div style={{ background: "#fff7e6", borderRadius: 4, padding: 12 }}>Your card expires in three days.</div>
<div className="rounded bg-green-50 p-4"><p className="text-2xl">{total}</p><p>Paid out in the last week</p></div>
«card»<div className="rounded-lg border bg-background p-6"><h2>A</h2><div className="rounded border bg-background p-4"><b>B</b><i>C</i></div></div>
<Card><div className="rounded border bg-background p-4"><b>B</b><i>C</i></div></Card>; <div className="rounded border border-dashed p-6"><h2>Drop</h2><p>A file</p></div>
«progress»<div className="h-2 rounded bg-muted"><div className="h-2 bg-primary" style={{ width: `${done}%` }} /></div>
<div className="flex h-2 bg-muted">{parts.map((p) => <div style={{ width: `${p}%` }} />)}</div>
<p>«avatar»<span className="size-8 rounded-full bg-muted">{user.name.charAt(0)}</span><span className="size-8 rounded-full bg-muted">{step}</span></p>
<div>{faqs.map((q) => «accordion»<div><button onClick={toggle}>{q.title}</button>{open === q && <p>{q.answer}</p>}</div>)}</div>
«pagination»<div><button onClick={back}>Back</button>{pages.map((n) => <button onClick={() => setPage(n)}>{n}</button>)}</div>
<div>{saved && «toast»<div className="fixed bottom-4 right-4 rounded bg-primary">Saved</div>}</div>
«spinner»<div className="size-6 animate-spin rounded-full border-2" />
<div>«skeleton»<div className="h-4 animate-pulse bg-muted" /><div className="h-4 animate-pulse bg-muted" /></div>; <span className="size-2 animate-pulse bg-muted" />
<div>«separator»<div className="h-px bg-muted" />«native-element»<hr /><div className="border-b">{DAYS.map((d) => <b>{d}</b>)}</div></div>
"""

NATIVE = r"""
import { motion } from "framer-motion"; «native-element»<motion.button whileTap={tap}>Go</motion.button>; «native-element»<Box as="button">Go</Box>
import { motion } from "framer-motion"; const Moving = motion.create(Button); «control-name»<Moving whileTap={tap} />
<p>«native-element»<label htmlFor="a">A</label>«native-element»<input id="a" type="date" /><label>B<Switch /></label></p>
<p><button><h3>Pro</h3><p>For teams</p></button><button><img alt="Cat" /></button><button aria-label="Red" className="bg-primary" /><button role="option">A</button></p>
<DialogTrigger asChild>«native-element»<button>Open</button></DialogTrigger>
"""

NAMING = r"""
<Label>Photo «click-without-key»<Input type="file" className="hidden" /></Label>; <Label>Photo <Input type="file" className="sr-only" /></Label>
<Label htmlFor="f">Photo</Label>; <Input id="f" type="file" className="hidden" ref={picker} />
<div>«label-control»<Label>Balance</Label><p>12.00</p></div>
<div>«label-control»<label>Balance</label><p>12.00</p></div>
<p>«control-name»<Progress value={1} /><Progress value={1} aria-label="Sent" /><Progress value={1} aria-hidden /></p>
<FormItem hidden><Input /></FormItem>
<div><div>«label-control»<Label>Alerts</Label></div><Switch /></div>
<div>«label-control»<Label htmlFor="a">Currency</Label><Select><SelectTrigger /></Select></div>
<div><Label htmlFor="a">Currency</Label><Select><SelectTrigger id="a" /></Select></div>
<Select>«control-name»<SelectTrigger>Euro</SelectTrigger></Select>
<p>«control-name»<Switch />«control-name»<Tick />«control-name»<Input placeholder="Find" />«control-name»<DialogTrigger><svg /></DialogTrigger><Close /></p>
<p><Switch aria-label="On" /><Label>On<Tick /></Label><Input {...field} /><Row label="On"><Switch /></Row></p>
<p><FormItem><FormLabel>A</FormLabel><Input /></FormItem><FormItem>«control-name»<Input /></FormItem></p>
<div><label htmlFor="a" className="bg-muted" />«control-name»<Input id="a" /></div>
import { Link } from "react-router-dom"; <p><Link to="/a">«nested-control»<Button>A</Button></Link><Button asChild><Link to="/a">A</Link></Button></p>
<p><DialogTrigger>«nested-control»<Button>A</Button></DialogTrigger><DialogTrigger asChild><Button>A</Button></DialogTrigger></p>
import { X } from "lucide-react"; <p>«click-without-key»<X onClick={close} />«control-name»<Button><item.icon /></Button></p>
import To from "next/link"; <p><To href="/a" passHref legacyBehavior><a>A</a></To>«anchor-valid»<a>B</a></p>
<p><Dialog><Input aria-label="A" autoFocus /></Dialog>{editing && <Input aria-label="A" autoFocus />}<Input aria-label="A" «autofocus»autoFocus /></p>
"""


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    plain = "".join(f"export const {name} = (props: any) => <div />;\n" for name in PLAIN.split())
    files = {
        "vektos.toml": 'package_name = "@acme/ui"\n[design_system]\ntokens = "t.css"\ncomponents = "ui/index.tsx"',
        "t.css": SHADCN_CSS,
        "ui/index.tsx": PARTS + plain,
    }
    return load(tmp_path_factory.mktemp("system"), files)


def check(text, system, others=None):
    """Expects the marked findings of these rules. A hand-made component is marked by its kind."""
    code, marks = unmark(text)
    grade = grade_files({"view.tsx": code, **(others or {})}, system)
    assert not {"components", "static-a11y", "api-fidelity"} & grade.unmeasured.keys()
    found = [
        v
        for v in grade.violations
        if v.grader in ("components", "static-a11y") or v.rule == "deprecated"
    ]
    named = [
        (v.value if v.rule == "hand-made-component" else v.rule, v.line, v.column) for v in found
    ]
    assert sorted(named) == sorted(marks)
    return found


@pytest.mark.parametrize("code", examples(HAND_MADE + NATIVE + NAMING))
def test_markup(code, system):
    check(HEAD + code, system)


@pytest.mark.parametrize(
    ("code", "sheet"),
    [
        (
            'import s from "./view.module.css"; «badge»<span className={s.tag}>A</span>; <span className={s.row}>B</span>',
            "view.module.css",
        ),
        ('«badge»<span className="tag">A</span>; <span className="row">B</span>', "view.css"),
    ],
)
def test_a_look_is_followed_into_stylesheets(code, sheet, system):
    look = "{ padding: 2px 8px; border-radius: 9px; background: #eee }"
    check(code, system, {sheet: f".tag {look}\n.row:hover, .row b {look}"})


def test_a_look_is_read_from_panda_and_only_kinds_that_the_system_has_count():
    [card] = check(
        IMPORTS
        + 'const box = css({ p: "6", bg: "bg.surface", borderRadius: "lg", boxShadow: "md" });'
        '«card»<div className={box}>{children}</div>; <div role="tablist"><button role="tab">A</button></div>',
        bundled_system(),
    )
    assert card.suggestion == "Card"


def test_the_way_to_merge_a_link_and_a_button_is_the_systems_own(system):
    [nested] = check(HEAD + '<a href="/a">«nested-control»<Button>A</Button></a>', system)
    assert "asChild on <Button>" in nested.message


def test_deprecated_components_and_props_come_with_their_replacement(system):
    found = check(
        HEAD
        + '«deprecated»<Pill />; <Tile «deprecated»light «deprecated»tight tone="dark" />; «deprecated»<Field aria-label="A" />; <Meter size={1} />',
        system,
    )
    assert [(v.value if v.property is None else v.property, v.suggestion) for v in found] == [
        ("Pill", "Badge"),
        ("light", None),
        ("tight", "dense"),
        ("Field", None),
    ]
    assert "which also has a dark one" in found[1].message


def test_deprecated_tokens_come_with_their_replacement_in_the_same_syntax(system):
    notes = {"muted": "Use {color.background} instead."}
    tokens = tuple(replace(token, deprecated=notes.get(token.name)) for token in system.tokens)
    found = check(
        '<p className="«deprecated»hover:bg-muted" style={{ background: «deprecated»"var(--muted)" }} />',
        replace(system, tokens=tokens),
    )
    assert [v.suggestion for v in found] == ["hover:bg-background", "var(--background)"]
