import pytest

from tests.systems.projects import BUTTON, load
from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.model import Prop

BASE = {"t.css": ":root { --ink: #111 }"}
CONFIG = '[design_system]\ntokens = "t.css"\ncomponents = "ui"\n'
FILES = BASE | {
    "vektos.toml": CONFIG
    + """stories = "ui"
        restylable = ["Card*"]
        kinds = { dialog = "Sheet", link = "" }""",
    "ui/package.json": {"name": "@acme/ui", "exports": {".": "./dist/index.js"}},
    "ui/tsconfig.json": {"compilerOptions": {"paths": {"~/*": ["./src/*"]}}},
    "ui/src/index.ts": """
        export * from "./button";
        export * from "~/card";
        export * as Sheet from "./sheet";
        export { default as Link, type LinkProps } from "./link";
        export * from "./others";
        export * from "./index";""",
    "ui/src/button.tsx": """
        import * as React from "react";
        import { cva, type VariantProps } from "class-variance-authority";
        export const buttonVariants = cva("p-2", {
          variants: { variant: { solid: "a", ghost: "b", "icon-only": "c" } },
          defaultVariants: { variant: "solid" },
        });
        interface Props extends React.ButtonHTMLAttributes<HTMLButtonElement>,
          VariantProps<typeof buttonVariants> {
          /** Shows a spinner. */
          busy?: boolean;
        }
        /** Does something. */
        export const Button = React.forwardRef<HTMLButtonElement, Props>(
          ({ busy = false, ...rest }, ref) => <button ref={ref} />);""",
    "ui/src/card.tsx": """
        import { memo, type ComponentProps } from "react";
        const Header = memo((props: { title: string }) => <h2 />);
        export const Card = Object.assign((_: ComponentProps<"div">) => <div />, { Header });""",
    "ui/src/sheet.tsx": """
        export function Root(props: { side: "left" } | { side: "top"; tall: boolean }) {}
        export const useSheet = () => 1;""",
    "ui/src/link.d.ts": """
        import type { AnchorHTMLAttributes, FC } from "react";
        export type LinkProps = AnchorHTMLAttributes<HTMLAnchorElement>
          & { tone?: "a" | (string & {}) };
        /** @example <Link href="/">Home</Link> */
        declare const Link: FC<LinkProps>;
        export default Link;""",
    "ui/src/others.tsx": """
        import { Component, createContext } from "react";
        import { Widget, type Gone } from "not-installed";
        export const Lost = Widget;
        interface TabsProps extends Gone { value: string }
        export const Tabs = (props: TabsProps) => null;
        export const Menu = (props: Gone & { open: boolean }) => null;
        export const Box = (props: { className?: string }) => null;
        export class Old extends Component<{ size: "s" }> { render() { return null; } }
        export const Theme = createContext(0);
        export const SIZES = ["s"];
        export enum Tone { Calm }""",
    "ui/src/button.stories.tsx": """\
import { fn } from "storybook/test";
import { useState } from "react";
import { Button } from "./button";
import { secret } from "./fixtures";
const label = "Pay";
export default { component: Button, args: { onClick: fn(), children: "Go" } };
export const GhostButton = { args: { variant: "ghost" } };
export const Busy = { args: { ...GhostButton.args, busy: true } };
export const Counting = {
  render: () => {
    const [n] = useState(0);
    return <Button>{label} {n}</Button>;
  },
};
export const Private = { render: () => <Button>{secret}</Button> };
""",
}


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    return load(tmp_path_factory.mktemp("components"), FILES)


@pytest.fixture(scope="module")
def named(system):
    return {component.name: component for component in system.components}


def test_components_are_found_through_barrels_aliases_namespaces_and_members(system, named):
    expected = "Box Button Card Card.Header Link Lost Menu Old Sheet.Root Tabs"
    assert list(named) == expected.split()
    assert system.name == "@acme/ui"
    assert {"LinkProps", "buttonVariants", "Sheet", "Theme"} <= set(system.exports)


def test_forward_ref_with_cva_variants_and_html_attributes(named):
    button = named["Button"]
    choices = ("solid", "ghost", "icon-only")
    assert button.props == (
        Prop("busy", "boolean", default="false", description="Shows a spinner."),
        Prop("variant", '"solid" | "ghost" | "icon-only"', choices=choices, default='"solid"'),
    )
    assert (button.element, button.open_props) == ("button", False)
    assert button.description == "Does something."


def test_a_union_requires_only_what_all_its_members_do(named):
    props = {prop.name: (prop.required, prop.choices) for prop in named["Sheet.Root"].props}
    assert props == {"side": (True, ("left", "top")), "tall": (False, ())}


def test_a_type_that_takes_any_string_has_no_choices(named):
    assert [(prop.name, prop.choices) for prop in named["Link"].props] == [("tone", ())]
    assert named["Link"].element == "a"


def test_what_is_not_installed_is_never_guessed(named):
    assert named["Lost"].props is None
    for name, prop in (("Tabs", "value"), ("Menu", "open")):
        assert named[name].open_props
        assert [own.name for own in named[name].props] == [prop]


def test_all_are_governed_but_layout_primitives_and_those_configured(named):
    assert [name for name in named if not named[name].governed] == ["Box", "Card", "Card.Header"]


def test_kinds_decide_the_native_elements(system):
    usual = {"button": "Button", "card": "Card", "drawer": "Sheet", "menu": "Menu", "tabs": "Tabs"}
    assert system.kinds == usual | {"dialog": "Sheet"}
    assert system.native_elements == {"button": "Button", "dialog": "Sheet"}
    assert {"/ui/src/", "/t.css", "package.json"} <= set(system.protected_paths)


def test_stories_become_whole_modules(named):
    examples = {example.title: example.code for example in named["Button"].examples}
    assert list(examples) == ["Ghost button", "Busy", "Counting"]
    assert '<Button variant="ghost" busy={true}>Go</Button>' in examples["Busy"]
    assert examples["Counting"] == (
        '"use client";\n\nimport { useState } from "react";\nimport { Button } from "@acme/ui";\n\n'
        'const label = "Pay";\n\nexport default function Example() {\n'
        "  const [n] = useState(0);\n  return <Button>{label} {n}</Button>;\n}\n"
    )
    assert named["Link"].examples[0].code.startswith('import { Link } from "@acme/ui";')


def test_a_folder_with_no_index_is_imported_file_by_file(tmp_path):
    files = {
        "vektos.toml": f'package_name = "@/ui"\n{CONFIG}',
        "ui/button.tsx": BUTTON.encode("utf-16"),
        "ui/button.test.tsx": "export const Trial = () => null;",
        "ui/text-field.jsx": "export default function (props) { return null; }",
        "ui/card/index.ts": 'export * from "not-installed"; export { Card } from "./card";',
        "ui/card/card.tsx": "export const Card = () => null, Inner = () => null;",
    }
    system = load(tmp_path, BASE | files)
    assert {component.name: component.module for component in system.components} == {
        "Button": "@/ui/button",
        "Card": "@/ui/card",
        "TextField": "@/ui/text-field",
    }
    assert system.exports is None


@pytest.mark.parametrize(
    ("source", "extra", "message"),
    [
        ("export const size = 1;", "", r"vektos\.toml:3: .*no component is exported"),
        ("\nexport function Button( {", "", r"index\.tsx:2: "),
        (BUTTON, 'kinds.button = "Buton"', "no component 'Buton'. Did you mean 'Button'"),
    ],
)
def test_mistakes_are_named(tmp_path, source, extra, message):
    with pytest.raises(UserError, match=message):
        load(tmp_path, BASE | {"vektos.toml": CONFIG + extra, "ui/index.tsx": source})
