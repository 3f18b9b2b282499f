"""Pages built inside an app, from its entry file: with Sass, PostCSS, assets and its own types."""

import re

import pytest

from tests.support.code_grading import grade_each, rules
from tests.support.files import write
from vektos_pipeline.config.file import read_toml
from vektos_pipeline.errors import ToolUnavailable, UserError
from vektos_pipeline.graders.code import rendering
from vektos_pipeline.graders.code.probing import first_unbuildable, probe
from vektos_pipeline.systems.snapshot import snapshot_system
from vektos_pipeline.toolchain.fixture import workspace_files
from vektos_pipeline.toolchain.site import open_site

CONFIG = """\
package_name = "@/ui"
design_system = { tokens = "src/tokens.css", components = "src/ui" }
[fixture]
entry = "src/main.jsx"
include = ["/src/ui/", "/vendor/"]
dark = "media"
setup = "mkdir node_modules && cp -R vendor/* node_modules"
"""
APP = {
    "package.json": {"name": "shop", "dependencies": {"react": "*"}},
    "index.html": '<body class="shop"><script type="module" src="/src/main.jsx"></script>',
    "vite.config.js": 'export default { resolve: { alias: { "~lib": "/src/lib" } } };',
    "postcss.config.cjs": """
        const shout = (from, to, postcssPlugin) => ({
          postcssPlugin, Declaration(d) { d.value = d.value.replace(from, to); } });
        module.exports = { plugins: [
          "tailwindcss", shout("$gap", "7px", "postcss-simple-vars"), shout("$own", "9px", "own"),
        ] };""",
    "src/main.jsx": """
        import "./tokens.css";
        import "./styles/index.scss";
        import { ThemeProvider } from "~lib/theme";
        import Home from "./Home";
        createRoot(root).render(<ThemeProvider><Home /></ThemeProvider>);""",
    "src/Home.jsx": "export default () => 'An example that agents must not see';",
    "src/tokens.css": ":root { --ink: #111 }",
    "src/styles/index.scss": """@use "colors";
        .shop { color: colors.$ink; background: url(/paper.png), url(./gone.png); }
        @font-face { font-family: Shop; src: url("../shop.woff2?v=1"); }""",
    "src/styles/_colors.scss": "$ink: #123456;",
    "src/shop.woff2": "a font",
    "public/paper.png": "some paper",
    "src/lib/theme.jsx": """
        export function ThemeProvider({ children }) {
          return <div title={import.meta.env.VITE_NAME ?? process.env.NAME}>{children}</div>;
        }""",
    "src/ui/button.tsx": """import styles from "./button.module.css";
        export interface Tones { calm: true }
        export function Button(props: { tone?: keyof Tones; children?: string }) {
          return <button className={styles.button}>{props.children}</button>;
        }""",
    "src/ui/button.module.css": ".button { margin: $own }",
    "src/ui/toaster.tsx": "export const Toaster = () => <p>Toasts go here</p>;",
    "src/ui/chart.tsx": 'import "charts";\nexport const Chart = () => <svg />;',
    "src/tones.d.ts": 'export {};\ndeclare module "./ui/button" { interface Tones { loud: true } }',
}
VENDOR = {
    "vendor/half/package.json": "{}",
    "vendor/half/index.js": 'export { gone } from "gone"; export const there = "there";',
}
PAGE = "export default () => <main>Hello</main>;"


def snapshot_of_app(root, files=()):
    write(root, {**APP, **VENDOR, "vektos.toml": CONFIG, **dict(files)})
    return snapshot_system(read_toml(root / "vektos.toml"))


@pytest.fixture(scope="module")
def snapshot(tmp_path_factory):
    return snapshot_of_app(tmp_path_factory.mktemp("app"))


@pytest.fixture(scope="module")
def call(snapshot):
    with open_site(snapshot).start_worker() as worker:
        yield lambda operation, files: worker.call(
            operation, {"texts": {f"src/task/{n}": t for n, t in files.items()}, "binaries": {}}
        )


def test_the_systems_sass_and_its_assets_are_built(call):
    styles = call("bundle", {"page.tsx": PAGE})["styles"]
    assert "#123456" in styles
    assert "data:image/png" in styles
    assert "data:font/woff2" in styles
    assert "url(./gone.png)" in styles


def test_a_pages_sass_is_built_with_its_partials_and_the_systems(call):
    files = {
        "page.tsx": 'import s from "./a.module.scss"; export default () => <p className={s.a} />;',
        "a.module.scss": '@use "@/styles/colors"; @use "b"; .a { border: b.$thick colors.$ink; }',
        "_b.scss": "$thick: 13px;",
    }
    assert ".a_module_a{border:13px #123456}" in call("bundle", files)["styles"]
    assert call("check", files) == []
    failure = call("bundle", files | {"_b.scss": "\n$thick: $none;"})["failure"]
    assert failure["message"] == "Undefined variable."
    assert (failure["source"]["fileName"], failure["source"]["lineNumber"]) == (
        "run:src/task/_b.scss",
        2,
    )


@pytest.mark.parametrize(
    "rule",
    ['@use "{}";', '@use "file://{}";', '@use "../../../../../../../../../../../../..{}";',
     '@use "sass:meta"; @include meta.load-css("{}");'],
)  # fmt: skip
def test_a_pages_sass_reads_nothing_outside(call, tmp_path, rule):
    write(tmp_path, {"private.scss": ".private { color: red }"})
    files = {"page.tsx": f'import "./a.scss"; {PAGE}', "a.scss": rule.format(tmp_path / "private")}
    assert "Can't find stylesheet" in call("bundle", files)["failure"]["message"]


def test_postcss_runs_and_only_known_plugins_see_a_pages_stylesheet(call):
    files = {
        "page.tsx": 'import "./a.css"; export { Button as default } from "@/ui/button";',
        "a.css": ".a { gap: $gap; top: $own }",
    }
    styles = call("bundle", files)["styles"]
    assert "margin:9px" in styles
    assert ".a{gap:7px;top:$own}" in styles


def test_the_teams_own_additions_to_types_count_and_next_is_not_there(call):
    page = """import { Button } from "@/ui/button";
        export default () => <Button tone="%s">{import.meta.env.MODE}</Button>;"""
    assert call("check", {"page.tsx": page % "loud"}) == []
    assert [found["rule"] for found in call("check", {"page.tsx": page % "shy"})] == ["TS2322"]
    linking = {"page.tsx": 'export { default } from "next/link";'}
    assert "nor an installed package" in call("bundle", linking)["failure"]["message"]


def test_a_packages_dead_import_leaves_only_a_page_that_runs_it_unmeasured(snapshot):
    page = 'import { %s } from "half"; export default () => <main>{%s}</main>;'
    cases = {"there": page % ("there", "there"), "gone": page % ("gone", "gone()")}
    grades = grade_each(rendering, cases, snapshot=snapshot)
    assert (rules(grades["there"]), grades["there"].unmeasured) == ([], {})
    assert rules(grades["gone"]) == []
    assert "needs gone, which is not installed" in grades["gone"].unmeasured["page"]


def test_a_toasts_host_is_mounted_though_the_entry_has_none(call):
    assert "Toasts go here" in call("bundle", {"page.tsx": PAGE})["script"]


def test_an_agent_gets_the_providers_and_none_of_the_apps_pages(snapshot):
    files = workspace_files(snapshot)
    assert {"src/lib/theme.jsx", "src/styles/_colors.scss", "src/ui/button.tsx"} <= files.keys()
    assert not [name for name in files if "Home" in name or "next" in name]


def test_a_part_of_the_system_that_does_not_build_is_named_and_fails_no_other_page(snapshot):
    assert probe(snapshot) == []
    assert "src/ui/chart.tsx:1 does not build" in first_unbuildable(snapshot)


@pytest.mark.parametrize(
    ("provider", "told"),
    [
        ("export function ThemeProvider({ children }) { return children.a.b ?? children; }",
         r"TypeError.*\(src/lib/theme.jsx:1\).*are in src/main.jsx, src/lib/theme.jsx"),
        ('export { ThemeProvider } from "themes";',
         r"^src/lib/theme.jsx:1 does not build: Could not resolve .themes.*package.json"),
    ],
)  # fmt: skip
def test_a_provider_that_fails_is_named_with_a_remedy(tmp_path, provider, told):
    [problem] = probe(snapshot_of_app(tmp_path, {"src/lib/theme.jsx": provider}))
    assert re.search(told, problem, re.S), problem


def test_a_mistake_in_the_systems_sass_names_its_file(tmp_path):
    broken = snapshot_of_app(tmp_path, {"src/styles/_colors.scss": "\n$ink: $none;"})
    with pytest.raises(ToolUnavailable, match=r"src/styles/_colors.scss:2: Undefined variable"):
        open_site(broken)


def test_an_entry_that_is_no_script_is_refused(tmp_path):
    with pytest.raises(UserError, match=r"vektos.toml:4: fixture.entry: 'src/mian.jsx' is no"):
        snapshot_of_app(tmp_path, {"vektos.toml": CONFIG.replace("main", "mian")})
