"""`vektos init` and `vektos doctor`, run as a team would, with a PATH and a HOME of their own."""

import json
import os
import shutil
import subprocess
import tomllib
from urllib.parse import urlsplit

import pytest

from tests.support.files import write
from tests.support.processes import run_vektos
from tests.support.provider import Provider
from tests.support.provider_clis import isolated_environment
from tests.support.stores import read
from tests.systems.projects import BUTTON, SHADCN_CSS
from vektos_pipeline.cli.init import _existing_guidance
from vektos_pipeline.toolchain.browser import find_chromium
from vektos_pipeline.toolchain.programs import node_environment

REPOSITORY = {
    "package.json": {"name": "acme", "private": True},
    "packages/ui/package.json": {"name": "@acme/ui", "exports": {".": "./src/index.tsx"}},
    "packages/ui/src/index.tsx": BUTTON,
    "packages/ui/src/theme.css": SHADCN_CSS,
}
MONOREPO = {
    "package.json": {"name": "acme", "private": True},
    "pnpm-workspace.yaml": "packages:\n  - apps/*\n  - packages/*\n",
    "apps/web/package.json": {"name": "web", "dependencies": {"@acme/ui": "workspace:*"}},
    "apps/web/app.css": '@import "tailwindcss";\n@import "@acme/ui/theme.css";',
    "packages/ui/package.json": {
        "name": "@acme/ui",
        "private": True,
        "type": "module",
        "exports": {".": "./src/index.tsx", "./theme.css": "./src/theme.css"},
        "dependencies": {"clsx": "2.1.1"},
    },
    "packages/ui/src/theme.css": """
        @theme { --color-brand: #0a4b3b; --color-brand-foreground: #fff; --color-mist: #eee; }""",
    "packages/ui/src/index.tsx": """
        import clsx from "clsx";
        import { createContext, useContext, type ComponentProps, type ReactNode } from "react";
        const Provided = createContext(false);
        export function ThemeProvider({ children }: { children: ReactNode }) {
          return <Provided value>{children}</Provided>;
        }
        export function Button(props: ComponentProps<"button">) {
          if (!useContext(Provided)) throw new Error("Button needs a ThemeProvider");
          return <button {...props} className={clsx("bg-brand", "text-brand-foreground p-3")} />;
        }""",
    "tasks/pay/task.toml": 'title = "Pay"\nrequired_texts = ["Pay now"]',
    "tasks/pay/prompt.md": 'Let a customer pay what is due, with "Pay now".',
}
PAGE = """import { Button } from "@acme/ui";
export default function Page() {
  return <main><h1 className="text-COLOR">Your bill</h1><Button>Pay now</Button></main>;
}"""
TOKENS_ONLY = {"vektos.toml": 'design_system.tokens = "t.css"', "t.css": ":root { --ink: #111 }"}


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    machine = tmp_path_factory.mktemp("machine")
    with Provider() as provider:
        isolated = isolated_environment(machine, provider)
        # What a distribution's script for starting Chromium calls.
        for name in ("awk", "basename", "cut", "dirname", "find", "grep", "readlink", "sed", "tr"):
            if (program := shutil.which(name)) and not (machine / "bin" / name).exists():
                (machine / "bin" / name).symlink_to(program)
        yield isolated | {"VEKTOS_CHROMIUM": str(find_chromium())}


@pytest.fixture
def registry(environment):
    """The variables with which a package manager reaches npm's registry, and nothing else."""
    asked = ["npm", "config", "get", "registry"]
    url = subprocess.check_output(asked, env=node_environment(), text=True).strip()
    direct = f"{environment['NO_PROXY']},{urlsplit(url).hostname}"
    trust = {name: os.environ[name] for name in ["NODE_EXTRA_CA_CERTS"] if name in os.environ}
    return {"npm_config_registry": url, "pnpm_config_registry": url, "NO_PROXY": direct} | trust


@pytest.fixture
def vektos(tmp_path, environment):
    def run(*arguments, **variables):
        done = run_vektos(arguments, tmp_path, environment | variables)
        assert "Traceback" not in done.stderr
        return done

    return run


def statuses(done):
    rows = [line for line in done.stdout.splitlines() if not line.startswith(" ")]
    return {row[8:24].strip(): row[:8].strip() for row in rows}


def test_init_writes_a_configuration_that_grades_with_no_edit(tmp_path, vektos):
    page = """import { Button } from "@acme/ui";
              <p className="bg-brand"><Button tone="shy">Go</Button></p>"""
    write(tmp_path, REPOSITORY | {"AGENTS.md": "Ours.", "view.tsx": page})
    done = vektos("init", "--guidance")
    assert "Found @acme/ui (Tailwind 4): 7 tokens" in done.stdout

    config = tomllib.loads((tmp_path / "vektos.toml").read_text())
    assert config["fixture"]["packages"] == ["packages/ui"]
    assert config["context"] == {"agents_md": ["AGENTS.md"], "skill_dirs": ["skills/acme-ui"]}
    assert "Button" in (tmp_path / "skills/acme-ui/components.md").read_text()
    assert (tmp_path / "AGENTS.md").read_text() == "Ours."
    found = json.loads(vektos("grade", "view.tsx", "--format", "json").stdout)["violations"]
    assert [violation["rule"] for violation in found] == ["unknown-token", "unknown-variant"]


def test_init_names_no_guidance_that_a_context_would_refuse(tmp_path, vektos):
    write(tmp_path, REPOSITORY | {"packages/ui/AGENTS.md": "Ours."})
    for folder in (".", "apps/web"):
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        assert vektos("init", "packages/ui", "--config", f"{folder}/vektos.toml").returncode == 0
    above, beside = (
        tomllib.loads((tmp_path / folder / "vektos.toml").read_text())
        for folder in (".", "apps/web")
    )
    assert above["context"] == {"agents_md": ["packages/ui/AGENTS.md"]}
    assert "context" not in beside


@pytest.mark.parametrize(
    ("package", "others", "file", "skill"),
    [
        ("node_modules/lib", [], "AGENTS.md", ".claude/skills/ui"),
        ("node_modules/lib", ["AGENTS.md", "skills/a/SKILL.md"], "AGENTS.md", "skills/ui"),
        ("node_modules/lib", [], "node_modules/lib/AGENTS.md", "node_modules/lib/skills/ui"),
        ("packages/ui", [], "CLAUDE.md", "skills/ui"),
        ("packages/ui", ["CLAUDE.md"], "packages/ui/AGENTS.md", "skills/ui"),
    ],
)
def test_init_finds_the_guidance_of_an_app_whose_system_is_a_package(
    tmp_path, package, others, file, skill
):
    names = [file, f"{skill}/SKILL.md", *(f"{package}/{name}" for name in others)]
    write(tmp_path, dict.fromkeys(names, "Ours."))
    assert _existing_guidance(tmp_path, tmp_path / package) == ([file], [skill])


def test_init_never_overwrites(tmp_path, vektos):
    write(tmp_path, REPOSITORY | {"vektos.toml": "# mine"})
    done = vektos("init")
    assert (done.returncode, (tmp_path / "vektos.toml").read_text()) == (2, "# mine")
    assert "exists already" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"), [((), "No design tokens"), (("@acme/ui",), "Install it first")]
)
def test_init_writes_nothing_where_there_is_no_system(tmp_path, vektos, arguments, message):
    done = vektos("init", *arguments)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert message in done.stderr


def test_doctor_passes_the_bundled_system_and_renders_its_page(tmp_path, vektos):
    done = vektos("doctor")
    assert done.returncode == 0, done.stdout
    assert set(statuses(done).values()) == {"ok"}, done.stdout
    assert "sample page" in statuses(done)
    assert "codex, claude-code" in done.stdout
    assert not list(tmp_path.iterdir())


def test_a_pnpm_monorepo_gets_from_init_to_a_styled_and_graded_page(tmp_path, vektos, registry):
    pages = {f"runs/{c}/pay/1/page.tsx": PAGE.replace("COLOR", c) for c in ("brand", "mist")}
    write(tmp_path, MONOREPO)
    assert vektos("init").returncode == 0
    done = vektos("doctor", **registry)
    assert (done.returncode, statuses(done)["sample page"]) == (0, "ok"), done.stdout

    write(tmp_path, pages)
    done = vektos("import", "runs", "--batch", "one", **registry)
    assert done.returncode == 0, done.stderr
    contexts = {run["run_id"]: run["context"] for run in read(tmp_path / ".vektos", "runs")}
    findings = read(tmp_path / ".vektos", "findings")
    # Only with the theme's CSS in the page is its pale colour too pale.
    assert [(contexts[f["run_id"]], f["rule"]) for f in findings] == [("mist", "color-contrast")]
    assert [row["fulfilment"] for row in read(tmp_path / ".vektos", "page_findings")] == [1, 1]


@pytest.mark.parametrize(
    ("folder", "settings", "target", "name", "include"),
    [
        ("src/components", None, None, "@/components", ["/src/components/", "/src/lib/"]),
        ("ui", None, None, "@/ui", ["/lib/", "/ui/"]),
        ("src/ds", "tsconfig.app.json", "./src/*", "~/ds", ["/src/lib/", "/src/ds/"]),
        ("app/ui", "jsconfig.json", "./app/*", "~/ui", ["/app/lib/", "/app/ui/"]),
    ],
)
def test_an_app_passes_the_doctor_wherever_its_components_and_aliases_are(
    tmp_path, vektos, registry, folder, settings, target, name, include
):
    button = """import { classes } from "../lib/classes";
        export const Button = (p: { children: string }) => <button className={classes} {...p} />;"""
    files = {
        "package.json": {"name": "shop"},
        "tokens.css": ":root { --ink: #111 }",
        f"{folder}/button.tsx": button,
        f"{folder}/../lib/classes.ts": 'export const classes = "button";',
    }
    aliases = {settings: {"compilerOptions": {"paths": {"~/*": [target]}}}} if settings else {}
    write(tmp_path, files | aliases)
    assert vektos("init").returncode == 0
    config = tomllib.loads((tmp_path / "vektos.toml").read_text())
    assert (config["package_name"], config["fixture"]["include"]) == (name, include)
    done = vektos("doctor", **registry)
    assert (done.returncode, statuses(done)["sample page"]) == (0, "ok"), done.stdout


def test_doctor_names_a_mistake_and_goes_on_with_what_does_not_depend_on_it(tmp_path, vektos):
    write(tmp_path, {"vektos.toml": "repetitons = 3"})
    done = vektos("doctor", VEKTOS_DATABASE_URL="mysql://nowhere")
    found = statuses(done)
    assert done.returncode == 2
    assert "Did you mean 'repetitions'" in done.stdout
    assert [found[name] for name in ("tasks", "database", "store")] == ["skipped", "failed", "ok"]


def test_doctor_finds_a_damaged_record(tmp_path, vektos):
    write(tmp_path, TOKENS_ONLY | {"runs/bare/send-money/1/page.tsx": "export default () => 1;"})
    assert vektos("import", "runs", "--batch", "one", "--graders", "source").returncode == 0
    record = next(tmp_path.glob(".vektos/records/batches/one/runs/results/*"))
    record.chmod(0o644)
    record.write_bytes(record.read_bytes()[:-9])
    done = vektos("doctor")
    assert (done.returncode, statuses(done)["store"]) == (3, "failed")
    assert f"{record.name} does not match its hash" in done.stdout
