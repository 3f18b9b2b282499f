"""Which system, tokens and fixture `vektos init` takes from an app."""

from dataclasses import replace

import pytest

from tests.support.files import write
from tests.systems.projects import SHADCN_CSS
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.contexts.workspace import build_prompt
from vektos_pipeline.errors import UserError
from vektos_pipeline.systems.discovery.app_fixture import fixture_of_app
from vektos_pipeline.systems.discovery.proposal import propose
from vektos_pipeline.systems.loading import bundled_system, load_system
from vektos_pipeline.systems.startup import find_entry, read_startup
from vektos_pipeline.systems.startup.hosts import missing_toast_hosts
from vektos_pipeline.tasks.model import Task

VARIABLES = ":root { --ink: #111 }"
KINDS = ("Button", "Card", "Input", "Badge")
UI = {f"src/components/ui/{k.lower()}.tsx": f"export function {k}() {{}}" for k in KINDS}


def installed(name, *peers):
    manifest = {"name": name, "types": "index.d.ts", "peerDependencies": dict.fromkeys(peers, "*")}
    types = f"export declare const {', '.join(KINDS)};"
    return {f"node_modules/{name}/package.json": manifest, f"node_modules/{name}/index.d.ts": types}


def app(imports, jsx="<App />", page="", *packages, folder=""):
    files = {
        "package.json": {"dependencies": dict.fromkeys(("react", "vite", *packages), "*")},
        "src/main.tsx": f'import App from "./App"; {imports}; createRoot(root).render({jsx});',
        "src/App.tsx": f"{page}; export default () => <Button />;",
    }
    return {folder + name: text for name, text in files.items()}


CASES = {
    "a library by its subpaths, with no provider, beside the app's own parts": (
        app("", "<App />", 'import Button from "@mui/material/Button"', "@mui/material")
        | installed("@mui/material")
        | {name.replace("/ui/", "/"): text for name, text in UI.items()},
        {"tokens": ["src/main.tsx"], "components": "node_modules/@mui/material"},
    ),
    "a library beside a folder of its snippets": (
        app(
            'import { ChakraProvider } from "@chakra-ui/react"',
            "<ChakraProvider><App /></ChakraProvider>",
            'import { Box } from "@chakra-ui/react"; import B from "@/components/ui/button"',
            "@chakra-ui/react",
        )
        | installed("@chakra-ui/react")
        | UI,
        {"tokens": ["src/main.tsx"], "components": "node_modules/@chakra-ui/react"},
    ),
    "Tailwind 3 with a @theme block that was pasted in": (
        app('import "./a.css"', "<App />", 'import B from "./components/ui/button"')
        | UI
        | {"src/a.css": f"@tailwind base; {VARIABLES} @theme {{ --color-ink: var(--ink) }}"}
        | {"tailwind.config.js": "export default {}"},
        {"tokens": ["tailwind.config.js", "src/a.css"], "components": "src/components/ui"},
    ),
    "shadcn/ui beside an unused library, a stale stylesheet and a stale configuration": (
        app('import "./a.css"', "<App />", 'import B from "./components/ui/button"', "antd")
        | installed("antd")
        | UI
        | {"src/a.css": SHADCN_CSS, "styles/a.css": SHADCN_CSS, "tailwind.config.js": ""},
        {"tokens": ["src/a.css"], "components": "src/components/ui"},
    ),
    "a team's package that wraps a library": (
        app(
            'import { AcmeProvider } from "@acme/kit"',
            "<AcmeProvider><App /></AcmeProvider>",
            'import { Box } from "@mantine/core"',
            *("@acme/kit", "@mantine/core"),
        )
        | installed("@acme/kit", "@mantine/core")
        | installed("@mantine/core"),
        {
            "tokens": ["src/main.tsx"],
            "components": "node_modules/@acme/kit",
            "imports": ["@mantine/core"],
        },
    ),
    "a library with no adapter, beside a carousel's variables": (
        app(
            'import "paint/all.css"; import "slides/all.css"',
            "<App />",
            'import { Button } from "react-paint"',
            *("react-paint", "paint", "slides"),
        )
        | installed("react-paint", "react")
        | {f"node_modules/{name}/package.json": "{}" for name in ("paint", "slides")}
        | {f"node_modules/{name}/all.css": VARIABLES for name in ("paint", "slides")},
        {"tokens": ["node_modules/paint/all.css"], "components": "node_modules/react-paint"},
    ),
    "a theme object, and Sass": (
        app(
            'import { ThemeProvider } from "styled-components"; import "./a.scss"',
            "<ThemeProvider theme={{ ink: 'red' }}><App /></ThemeProvider>",
        )
        | UI
        | {"src/a.scss": "$ink: red;"},
        {"tokens": ["src/main.tsx", "src/a.scss"], "components": "src/components/ui"},
    ),
    "a workspace's library, and the app that is not its documentation": (
        app('import "./a.css"', "<App />", 'import { Button } from "ui"', "ui", folder="apps/web/")
        | app("", folder="apps/docs/")
        | {
            "package.json": {"workspaces": ["apps/*", "ui"]},
            "apps/web/src/a.css": VARIABLES,
            "ui/package.json": {"name": "ui", "exports": "./index.tsx"},
            "ui/index.tsx": "export function Button() {}",
            "ui/tokens.json": {"ink": {"$value": "#111"}},
        },
        {"tokens": ["ui/tokens.json"], "components": "ui"},
    ),
}


@pytest.mark.parametrize(("files", "table"), CASES.values(), ids=CASES)
def test_the_system_that_the_app_uses_is_chosen(tmp_path, files, table):
    assert propose(write(tmp_path, files)).table == table


def test_a_library_that_is_not_installed_is_named(tmp_path):
    write(tmp_path, app("", "<App />", 'import { Button } from "antd"', "antd"))
    with pytest.raises(UserError, match="uses antd, which is not installed"):
        propose(tmp_path)


def test_tokens_that_the_entry_does_not_load_are_called_a_guess(tmp_path):
    [guess] = propose(write(tmp_path, app("") | {"tokens.css": VARIABLES})).guesses
    assert "main.tsx loads no tokens, so those in" in guess


def configured(root, files):
    proposal = propose(write(root, files))
    system = load_system(ConfigFile(root / "vektos.toml", proposal.as_data()))
    return system, fixture_of_app(root, proposal, proposal.startup, system)


@pytest.mark.parametrize(
    ("css", "provider", "dark"),
    [
        ("", "", "none"),
        (".dark .logo { opacity: 0.5 }", "", "none"),
        (".dark { --ink: #eee }", "", ".dark"),
        ("[data-mode='dark'] { --ink: #eee }", "", "[data-mode=dark]"),
        ("@media (prefers-color-scheme: dark) { :root { --ink: #eee } }", "", "media"),
        ("", "ThemeProvider", "[data-theme=dark]"),
        ("", "ThemeProvider attribute='class'", ".dark"),
        (".dark { --ink: #eee }", "ThemeProvider forcedTheme='light'", "none"),
    ],
)
def test_the_dark_switch_is_told(tmp_path, css, provider, dark):
    imports = 'import "./a.css"; import { ThemeProvider } from "next-themes"'
    files = app(imports, f"<{provider or 'App'} />") | {"src/a.css": VARIABLES + css}
    _, fixture = configured(tmp_path, files)
    assert (fixture["entry"], fixture["dark"]) == ("src/main.tsx", dark)


@pytest.mark.parametrize(
    ("files", "framework"),
    [
        (app(""), "vite"),
        ({"package.json": {"dependencies": {"next": "*"}}, "pages/_app.js": ""}, "next-pages"),
        ({"package.json": {"dependencies": {"next": "*"}}, "app/layout.js": ""}, "next-app"),
        ({"package.json": {"peerDependencies": {"react": "*"}}}, "react"),
        ({}, "next-app"),
    ],
)
def test_the_framework_is_detected_with_no_fixture(tmp_path, files, framework):
    write(tmp_path, files | {"a.css": VARIABLES})
    config = ConfigFile(tmp_path / "vektos.toml", {"design_system": {"tokens": "a.css"}})
    assert load_system(config).framework == framework


def test_only_an_agent_in_next_is_told_so():
    task, system = Task("pay", "Pay", "Pay."), bundled_system()
    assert "takes no props, as in Next.js's app router. Any" in build_prompt(task, system)
    assert "takes no props. Any" in build_prompt(task, replace(system, framework="vite"))


@pytest.mark.parametrize(
    ("jsx", "toaster", "hosts"),
    [
        ("<App />", 'export { Toaster } from "sonner";', ["sonner.tsx", "notistack"]),
        ("<><App /><Toaster /></>", 'export { Toaster } from "sonner";', ["notistack"]),
        ("<App />", 'import "gone"; export const Toaster = 1;', ["sonner", "notistack"]),
    ],
)
def test_each_host_of_toasts_is_mounted_once(tmp_path, jsx, toaster, hosts):
    imports = 'import { Toaster } from "@/components/ui/sonner"'
    files = app(imports, jsx, "", "sonner", "notistack")
    write(tmp_path, files | {"src/components/ui/sonner.tsx": toaster})
    system = replace(bundled_system(), name="@/components/ui")
    found = missing_toast_hosts(read_startup(find_entry(tmp_path)), system)
    assert [str(host.module).rpartition("/")[2] for host in found] == hosts
