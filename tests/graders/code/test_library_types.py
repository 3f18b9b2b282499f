"""Type errors that come from how a library or an app is set up are not the page's."""

from tests.support.code_grading import grade_each
from tests.support.files import write
from tests.toolchain.snapshots import snapshot_of
from vektos_pipeline.graders.code import compiling

OLD_TYPES = """
import type { HTMLAttributes, ReactElement } from "react";
type Dropped = { onPointerEnterCapture: unknown; onPointerLeaveCapture: unknown };
export declare const Chip: (props: HTMLAttributes<HTMLElement> & Dropped) => ReactElement;
export declare const Tip: (props: { tone?: "calm" }) => ReactElement | { older: "ReactNode" };
export declare const Menu: { Root: () => ReactElement };
"""
CSS_PROP = 'import "react"; declare module "react" { interface Attributes { css?: object } }'
APP = {
    "package.json": {"name": "app"},
    "tsconfig.json": {"compilerOptions": {"types": ["./src/css-prop"]}},
    "src/css-prop/index.d.ts": CSS_PROP,
    "src/ui/card.jsx": "export const Card = ({ title, footer }) => <p>{title}{footer}</p>;",
    "src/ui/old.d.ts": OLD_TYPES,
}
PAGE = """import { Card } from "@/ui/card";
import { Chip, Menu, Tip } from "@/ui/old";
const Own = () => ({ no: "element" });
export default () => <>
  <Card title="Untyped" />
  <Chip>Typed for an older React</Chip>
  <Tip css={{}} />
  <Tip tone="loud" />
  <Menu />
  <Own />
</>;
"""


def test_only_the_pages_own_type_errors_count(tmp_path):
    snapshot = snapshot_of(write(tmp_path, APP), 'template = "."\nsetup = ""')
    grade = grade_each(compiling, {"run": PAGE}, snapshot=snapshot)["run"]
    assert ({v.line for v in grade.violations}, grade.unmeasured) == ({8, 9, 10}, {})
