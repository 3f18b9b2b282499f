# ruff: noqa: E501 (one example a line)
"""A system that is copied into its app, as shadcn/ui is: what pages may do with it."""

import json
from dataclasses import replace

import pytest

from tests.graders.conftest import THEME
from tests.support.files import write
from tests.support.marked import IMPORTS, assert_marked, examples
from vektos_pipeline.cli.grading.run import grade_paths
from vektos_pipeline.contexts.reference import describe_basics
from vektos_pipeline.errors import UserError
from vektos_pipeline.graders.knowledge.ownership import Ownership, without_bundles
from vektos_pipeline.systems.loading import bundled_system, load_system_at
from vektos_pipeline.systems.model import Library

PLAIN = "Card CardHeader CardTitle CardContent TableCell Skeleton Progress Badge Tooltip TooltipTrigger Note Notebook AlertDialogAction"
CONFIG = """
package_name = "@/ui"
[design_system]
tokens = "theme.css"
components = "ui"
restylable = "Badge"
[design_system.may_set]
"Note*" = ["Layout", "background"]
Notebook = "margin"
"""
FILES = {
    "vektos.toml": CONFIG,
    "theme.css": THEME + "@theme { --color-destructive: #c00; }",
    "ui/button.tsx": """
        import type { ComponentProps } from "react";
        import { cva, type VariantProps } from "class-variance-authority";
        const variants = cva("rounded-md text-sm ring-[#123]", {
          variants: { variant: { solid: "bg-primary", ghost: "" } },
          defaultVariants: { variant: "solid" },
        });
        type Props = ComponentProps<"button"> & VariantProps<typeof variants>;
        export const Button = ({ className, variant, ...rest }: Props) =>
          <button className={variants({ variant, className })} {...rest} />;""",
    "ui/parts.tsx": "".join(
        f"export const {name} = (props: {{ className?: string }} & Record<string, any>) => <div {{...props}} />;\n"
        for name in PLAIN.split()
    )
    + """export const Input = (props: import("react").ComponentProps<"input">) => <input {...props} />;
        export const Tick = (props: { checked?: boolean | "mixed" }) => <div />;
        export const Sealed = (props: { open?: boolean }) => <div />;""",
    "ui/sonner.tsx": """
        import { Toaster as Base } from "sonner";
        import * as Tabs from "@radix-ui/react-tabs";
        export const Toaster = () => <Base />;""",
}
USES = (
    f'import {{ {", ".join(PLAIN.split())}, Input, Sealed, Tick }} from "@/ui/parts"; '
    'import { Button } from "@/ui/button"; import { X } from "lucide-react";\n'
)

# `«` alone marks styled-from-outside.
PLACING = r"""
<Card className="bg-background border-border" />; <p className="border"><Input aria-label="A" className="border-0" /></p>
<Button className="mt-2 w-full h-8 sm:self-start -ml-1 absolute top-2 col-span-2 shrink-0 hidden md:flex">Go</Button>
<Card className="h-full p-6 text-center overflow-hidden"><CardContent className="flex flex-col gap-6 space-y-2 pt-0">x</CardContent></Card>
<Button style={{ marginTop: "var(--spacing)", width: "100%", alignSelf: "start" }}>Go</Button>
<Button className="cursor-pointer transition-all hover:scale-105 opacity-50 group bg-transparent before:bg-muted">Go</Button>
<CardTitle className="text-lg font-medium text-primary" />; <TableCell className="text-right font-medium bg-muted" />; <Skeleton className="rounded-full" />
<Input aria-label="Find" className={`pl-10 font-mono ${wrong ? "border-primary" : ""}`} />
<Card className={cn("hover:shadow-md", chosen && "ring-2 border-primary")} />
<Button className="size-8 p-0 text-primary" aria-label="Close"><X /></Button>; <Button variant="ghost" className="p-0 text-primary">Go</Button>
<Button className="rounded-md text-sm bg-primary">Go</Button>; <Card className="border-border" />; <Button className="rounded-l-none">Go</Button>
<Button className="justify-start pl-3 font-normal text-muted-foreground">Pick a date</Button>
const Mine = ({ className }) => <p className={className}><Button className={given}>Go</Button></p>; <Mine className="bg-muted" />
<CardHeader className="bg-muted/20" />; <Card className={chosen ? "bg-muted" : ""} />; <Button aria-label="Back" className="text-lg"><X /></Button>
const form = { name: "", pool: true }; <Tick checked={form[key] as boolean} />
<AlertDialogAction className="bg-destructive hover:bg-destructive/90">Delete</AlertDialogAction>
<Badge className="bg-muted p-2" />; <Note className="flex bg-muted" />; <Notebook className="mt-2" />
"""

RESTYLING = r"""
<Button «className="mt-2 bg-muted">Go</Button>; <Button «className="md:hover:!rounded-full">Go</Button>
<Button «className="px-8">Go</Button>; <Button «className="text-lg">Go</Button>; <Button «className="text-primary">Go</Button>
<Button variant="ghost" «className="bg-primary">Go</Button>; <Button «className="[background:var(--color-muted)]">Go</Button>
<Card «className="shadow-lg" />; <Card «className="border-0" />; <CardHeader «className="bg-muted" />; <Input aria-label="Find" «className="px-6" />
const loud = cn("flex", on && twMerge("bg-muted")); <Button «className={`mt-2 ${loud}`}>Go</Button>
import { cva } from "class-variance-authority"; const look = cva("mt-2", { variants: { on: { true: "bg-muted" } } }); <Button «className={look({ on })}>Go</Button>
const Mine = (props) => <Button {...props} />; <Mine «className="bg-muted">Go</Mine>; <Mine className="mt-2">Go</Mine>
const Mine = ({ className }) => <p><Button className={cn("mt-2", className)}>Go</Button></p>; <Mine «className="bg-muted" />; <Mine className="w-full" />
<Button «style={{ background: "var(--color-muted)" }}>Go</Button>
<Card «classNames={{ header: "bg-muted" }} «footerClassName="rounded-none" bodyClassName="flex" />
import tw from "twin.macro"; const Loud = tw(Button)`bg-muted`, Wide = tw(Button)`w-full`; «<Loud />; <Wide />
import { styled } from "twin.macro"; const Loud = styled(Button)`border-radius: 0;`, Wide = styled(Button)({ width: "100%" }); «<Loud />; <Wide />
<Sealed «className="mt-2" «style={given} />; <Button «mt="4">Go</Button>
<Note «className="p-2" />; <Notebook «className="w-full" />
"""

THROUGH_OTHERS = r"""
<Tooltip><TooltipTrigger render={<abbr />} className="text-muted-foreground">APR</TooltipTrigger></Tooltip>
<Tooltip><TooltipTrigger render={<Button />} «className="bg-muted">Rates</TooltipTrigger></Tooltip>
<TooltipTrigger asChild «className="bg-muted"><Button>Rates</Button></TooltipTrigger>; <TooltipTrigger className="bg-muted"><Card /></TooltipTrigger>
<footer «className="[&_button]:bg-muted"><p><Button>Send</Button></p></footer>
<footer className="[&_p]:text-muted-foreground [&_button]:w-full [&+button]:bg-muted"><p>Sent</p><Button>Undo</Button></footer>
<div «className="*:rounded-none"><Card /></div>; <div className="*:rounded-none [&>button]:bg-muted"><p><Button>Go</Button></p></div>
<div «className="**:data-[slot=card]:shadow-lg"><p><Card /></p></div>; <div className="*:data-[slot=other]:shadow-lg"><Card /></div>
<Progress aria-label="Done" «className="[&>div]:bg-muted" />; <Button className="[&_svg]:text-primary"><X /> Go</Button>
import { styled } from "twin.macro"; const Bar = styled.div`button { border-radius: 0; }`; «<Bar><Button>Go</Button></Bar>
"""

LIBRARIES = r"""
import Picker from "react-datepicker"; <Picker />
import { toast, type ExternalToast } from "sonner"; toast("Saved");
«foreign-ui»import { Toaster } from "sonner"; <Toaster />
«foreign-ui»import * as Tabs from "@radix-ui/react-tabs"; <Tabs.Root />
«foreign-ui»import { useSonner } from "sonner"; «foreign-ui»import { toast } from "react-toastify";
"""

IN_A_LIBRARY = r"""
<span className="«acme--tag acme--tag--red">Pro</span>; <span className="acme-like" />
<div css={{ "& .acme--paper": { width: "100%" }, "& :not(.acme--paper)": { borderRadius: 0 } }} />
<Button css={{ "& .acme--ripple": { display: «"none", borderRadius: 0 } }}>Go</Button>
<p className="«[&_.acme--label]:bg-muted" />
<Button «css={{ "&.acme--chosen": { borderRadius: 0 } }}>Go</Button>
"""


def marked(code):
    return code.replace("«", "«styled-from-outside»").replace(
        "«styled-from-outside»foreign", "«foreign"
    )


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("app")
    write(folder, FILES)
    return folder


@pytest.fixture(scope="module")
def system(app):
    return load_system_at(app)


@pytest.mark.parametrize("code", examples(PLACING + RESTYLING[1:] + THROUGH_OTHERS[1:]))
def test_only_a_change_of_look_is_restyling(code, system):
    assert_marked(USES + marked(code), system)


def test_a_class_restyles_by_what_its_stylesheet_says(system):
    page = """import own from "./own.module.css";
        <Button className={own.wide}>Go</Button>; <Button «className={cn(own.loud)}>Go</Button>;
        <Button «className="round">Go</Button>; <Button className="loud">Go</Button>;
        <p «className={own.bar}><Button>Go</Button></p>; <p className={own.bar}><Card /></p>;"""
    files = {
        "page.tsx": USES + marked(page),
        "own.module.css": """.wide { width: 100%; &::after { border-radius: 0 } }
            .other, .loud:hover { border-radius: 0 }
            @media print { .bar > button { box-shadow: none } }""",
        "other.module.css": ".wide { border-radius: 0 }",
        "global.css": ".round { @apply rounded-full }",
    }
    assert_marked(files, system)


def test_the_message_names_only_what_restyles_and_the_props_to_use(system):
    [found] = assert_marked(
        USES + marked('<Button «className="mt-2 bg-muted p-8">Go</Button>'), system
    )
    assert found.message.startswith("bg-muted, p-8 restyle <Button>. Use its own props (variant)")


@pytest.mark.parametrize("code", examples(IN_A_LIBRARY))
def test_a_librarys_internal_classes_are_not_for_pages(code, system):
    library = Library("acme", internal_classes=("acme--*",))
    assert_marked(USES + marked(code), replace(system, library=library))


def test_components_that_take_style_props_may_be_placed_with_any_but_a_team_can_list_them():
    bundled = bundled_system()
    components = tuple(replace(c, styled_by=("classes", "props")) for c in bundled.components)
    open_system = replace(bundled, components=components)
    code = """<Card h="full" gap="4" className={css({ mt: "4" })} «css={{ bg: "bg.subtle" }} />;
        <Button «className={cx(css({ _hover: { rounded: "full" } }))} «px="8">Go</Button>"""
    assert_marked(IMPORTS + marked(code), open_system)
    listed = replace(open_system, layout_props=("mt",))
    assert_marked(IMPORTS + marked('<Card mt="4" «h="full" />'), listed)


def test_agents_are_told_what_they_may_set(system):
    assert "On Notebook, pages may set: margin." in describe_basics(system)


def test_may_set_names_components_that_exist(app):
    (app / "wrong.toml").write_text(CONFIG.replace("Notebook", "Notbook"))
    with pytest.raises(UserError, match=r"may_set.*no component 'Notbook'.*Notebook"):
        load_system_at(app / "wrong.toml")


@pytest.mark.parametrize("code", examples(LIBRARIES))
def test_a_page_may_call_what_the_system_is_built_on_but_not_render_it(code, system):
    assert_marked(code, system)


def test_a_barrel_does_not_hide_the_systems_library(system):
    files = {
        "kit.ts": 'export { Root } from "@radix-ui/react-tabs";',
        "page.tsx": 'import { Root } from "./kit"; «foreign-ui»<Root />',
    }
    assert_marked(files, system)


GENERATED = '// @generated\nexport const ink = "#f00"; <p className="bg-[#f00]" />;'


def test_the_systems_copied_files_and_generated_ones_are_not_charged(app, monkeypatch, capsys):
    pages = {
        "made.tsx": GENERATED,
        "types.tsx": '/* Auto-generated. Do not edit. */ <p className="bg-[#f00]" />;',
        "page.tsx": """// Generated by an agent
            import { ink } from "./made"; <p className="bg-[#f00]" style={{ color: ink }} />;
            // @generated""",
    }
    write(app, pages)
    monkeypatch.chdir(app)
    assert grade_paths([], app, "json", None) == 1
    printed = capsys.readouterr()
    found = [(v["file"], v["rule"]) for v in json.loads(printed.out)["violations"]]
    assert found == [("page.tsx", "escape-hatch")]
    assert "Passed over 6 files" in printed.err


def test_a_leftover_copy_of_the_theme_is_not_charged_but_an_override_is(tmp_path):
    system = bundled_system()
    declarations = [f"{token.variable}: #f00;" for token in system.tokens if token.variable]
    (sheet := tmp_path / "globals.css").touch()

    def is_exempt(count):
        text = f":root {{ {' '.join(declarations[:count])} }}"
        return Ownership(system, tmp_path).is_exempt(str(sheet), text.encode())

    assert (is_exempt(30), is_exempt(3)) == (True, False)


def test_a_relative_import_of_the_system_is_the_system_but_a_runs_copy_is_not(system):
    files = {
        "page.tsx": marked("""import { Button } from "../ui/button";
            import { Card } from "./ui/parts";
            <Card className="bg-muted"><Button «className="bg-muted">Go</Button></Card>;"""),
        "ui/parts.tsx": "export const Card = (props) => <div {...props} />;",
    }
    assert_marked(files, system)


def test_a_run_cannot_call_its_files_generated_or_the_systems(app, system, monkeypatch):
    monkeypatch.chdir(app)
    code = GENERATED.replace("bg-[", "«escape-hatch»bg-[")
    assert_marked({"ui/button.tsx": code, "page.min.js": code}, system)


@pytest.mark.parametrize(("package", "is_exempt"), [("@chakra-ui/react", True), ("antd", False)])
def test_chakras_snippets_are_its_own(tmp_path, package, is_exempt):
    write(tmp_path, {"src/components/ui/prose.tsx": ""})
    ownership = Ownership(replace(bundled_system(), name=package))
    assert ownership.is_exempt(str(tmp_path / "src/components/ui/prose.tsx"), b"") == is_exempt


@pytest.mark.parametrize(
    ("code", "is_exempt"),
    [
        ("function a(b,c){return b};" * 40, True),
        ('import{c}from"./a.js";\n/**\n * ISC\n */', True),
        (f'const logo = "{"QUJD" * 300}";', False),
    ],
    ids=["bundle", "chunk", "picture"],
)
def test_a_minified_bundle_is_passed_over_whatever_its_name(tmp_path, code, is_exempt):
    (script := tmp_path / "index-BNfE.js").touch()
    assert Ownership(bundled_system()).is_exempt(str(script), code.encode()) == is_exempt
    assert (without_bundles({"a.js": code.encode()}) == {"a.js": b""}) == is_exempt
