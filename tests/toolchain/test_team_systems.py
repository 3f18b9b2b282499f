"""Teams' own systems, installed with their real package managers and rendered."""

import json
import shutil

import pytest

from tests.support.code_grading import grade_each, rules
from tests.support.files import write
from tests.toolchain.snapshots import snapshot_of
from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.graders.code import compiling, rendering
from vektos_pipeline.graders.code.probing import probe
from vektos_pipeline.systems.model import DesignSystem, Snapshot
from vektos_pipeline.toolchain.fixture import workspace_files
from vektos_pipeline.toolchain.guessing import guess_fixture
from vektos_pipeline.toolchain.setup import run_setup

PAGE = """"use client";
import { Button } from "@acme/ui";
import "./page.css";

export default function Page() {
  return (
    <main className="p-6">
      <p className="text-muted-foreground">Faint in the dark</p>
      <p className="note">Faint by a stylesheet</p>
      <Button tone="loud">Save</Button>
    </main>
  );
}
"""


def test_a_pnpm_workspace_is_installed_by_its_lock_file_and_its_page_is_styled(monorepo):
    run_setup("pnpm install --lockfile-only", monorepo)
    table = guess_fixture(monorepo, monorepo / "packages/ui")
    assert table == {
        "packages": ["packages/ui"],
        "css": ["packages/ui/src/styles.css"],
        "wrapper": ["@acme/ui#AcmeProvider"],
        "dark": ".dark",
    }
    snapshot = snapshot_of(monorepo, "\n".join(f"{k} = {json.dumps(v)}" for k, v in table.items()))
    shutil.rmtree(monorepo)

    case = {"run": {"page.tsx": PAGE, "page.css": ".note { @apply text-primary; }"}}
    compiled, rendered = (
        grade_each(g, case, snapshot=snapshot)["run"] for g in (compiling, rendering)
    )
    assert [(v.line, v.rule) for v in compiled.violations] == [(10, "TS2322")]
    assert [(v.line, v.rule) for v in rendered.violations] == [
        (8, "color-contrast"),
        (9, "color-contrast"),
    ], rendered.unmeasured
    assert all("in the dark theme" in v.message for v in rendered.violations)
    assert "node_modules/@acme/ui/src/button.d.ts" in workspace_files(snapshot)


def test_a_runs_stylesheet_cannot_make_tailwind_load_code(monorepo, tmp_path):
    mark, plugin = tmp_path / "executed", tmp_path / "plugin.cjs"
    plugin.write_text(f"require('fs').writeFileSync('{mark}', '')")
    snapshot = snapshot_of(
        monorepo, 'packages = "packages/ui"\ncss = "packages/ui/src/styles.css"\nsetup = ""'
    )
    page = 'import "./a.css"; export default () => <p>Hello</p>;'
    cases = {
        rule: {"page.tsx": page, "a.css": f'@{rule} "{plugin}";'} for rule in ("plugin", "config")
    }
    grades = grade_each(rendering, cases, snapshot=snapshot)
    assert [rules(grade) for grade in grades.values()] == [["build-failed"]] * 2
    assert not mark.exists()


def test_an_app_with_tailwind_3_and_import_aliases(tmp_path):
    write(
        tmp_path,
        {
            "package.json": '{ "name": "shop", "dependencies": { "tailwindcss": "3.4.19" } }',
            "tsconfig.json": '{ "compilerOptions": { "paths": { "~/*": ["./*"] } } } // aliases',
            "tailwind.config.js": 'module.exports = { theme: { colors: { faint: "#eee" } } };',
            "app/globals.css": "@tailwind base; @tailwind utilities;",
            "app/page.tsx": "export default () => 'An example that agents must not see';",
            "components/note.tsx": 'export const Note = () => <p className="text-faint">Note</p>;',
        },
    )
    table = 'template = "."\ninclude = ["/components/"]\ncss = "app/globals.css"\ndark = "none"'
    snapshot = snapshot_of(tmp_path, table, "~/components")
    page = 'import { Note } from "~/components/note"; export default () => <Note />;'
    grade = grade_each(rendering, {"run": page}, snapshot=snapshot)["run"]
    # The component is too faint only if its class was compiled, and that is the system's own doing.
    found = [violation.rule for violation in grade.ignored]
    assert (found, rules(grade), list(grade.screenshots)) == (["color-contrast"], [], ["light"])
    workspace = workspace_files(snapshot)
    assert "components/note.tsx" in workspace
    assert "app/page.tsx" not in workspace


@pytest.mark.parametrize(
    ("config", "prefix"), [("tsconfig.app.json", "$app/"), ("jsconfig.json", "~/")]
)
def test_components_use_the_apps_aliases_wherever_it_declares_them(tmp_path, config, prefix):
    write(
        tmp_path,
        {
            "package.json": '{ "name": "shop" }',
            "tsconfig.json": '{ "files": [] }',
            config: json.dumps({"compilerOptions": {"paths": {f"{prefix}*": ["./src/*"]}}}),
            "src/lib/colors.ts": 'export const faint = { color: "#eee" };',
            "src/ui/note.tsx": f'import {{ faint }} from "{prefix}lib/colors";'
            "export const Note = () => <p style={faint}>Note</p>;",
        },
    )
    table = 'template = "."\ninclude = ["/src/"]\ndark = "none"'
    snapshot = snapshot_of(tmp_path, table, f"{prefix}ui")
    page = f'import {{ Note }} from "{prefix}ui/note"; export default () => <Note />;'
    grade = grade_each(rendering, {"run": page}, snapshot=snapshot)["run"]
    assert [violation.rule for violation in grade.ignored] == ["color-contrast"], grade.unmeasured


def test_registry_settings_reach_the_setup_command_and_are_never_stored(monorepo, tmp_path):
    write(monorepo, {".npmrc": "_authToken=swordfish"})
    seen = tmp_path / "seen"
    snapshot = snapshot_of(
        monorepo, f'packages = "packages/ui"\nsetup = "cp .npmrc {seen} && false"'
    )
    assert not any(b"swordfish" in content for content in snapshot.files.values())
    with pytest.raises(ToolUnavailable, match=r"setup command.*\[fixture\]"):
        probe(snapshot)
    assert seen.read_text() == "_authToken=swordfish"


def test_a_system_with_no_fixture_is_not_rendered_and_the_remedy_is_named():
    snapshot = Snapshot(DesignSystem("@acme/ui", "tailwind"))
    grade = grade_each(rendering, {"run": PAGE}, snapshot=snapshot)["run"]
    assert (grade.violations, grade.fulfilment, grade.provisional) == ([], None, False)
    assert "[fixture]" in grade.unmeasured["page"]
    assert workspace_files(snapshot) == {}
