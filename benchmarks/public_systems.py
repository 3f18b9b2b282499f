"""Runs `vektos init` and `vektos grade` on public design systems from npm, one of each kind.

    python -m benchmarks.public_systems

What Vektos read is compared with what the package holds when it is run: its exported components,
and the names in its preset or stylesheet. Then a page with known mistakes is graded.
"""

import json
import re
import shutil
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from vektos_pipeline.fingerprint import digest
from vektos_pipeline.systems.loading import load_system_at
from vektos_pipeline.systems.node import KIT
from vektos_pipeline.toolchain.cache import cache_dir, install_once
from vektos_pipeline.toolchain.kits import install_kit
from vektos_pipeline.toolchain.programs import node_environment

HERE = Path(__file__).parent
VEKTOS = Path(sys.executable).with_name("vektos")
REACT = ("react@19.3.1", "react-dom@19.3.1", "@types/react@19.3.4")


@dataclass(frozen=True)
class Subject:
    name: str
    kind: str
    packages: tuple[str, ...]
    stylesheet: str | None = None
    """Where its tokens are, if not in a preset."""


SUBJECTS = (
    Subject(
        "ndla",
        "Panda preset",
        ("@ndla/primitives@0.0.23", "@ndla/preset-panda@0.0.78", "@pandacss/dev@1.12.1"),
    ),
    Subject(
        "medusa",
        "Tailwind 3 preset",
        ("@medusajs/ui@4.3.1", "@medusajs/ui-preset@2.23.1", "tailwindcss@3.4.19"),
    ),
    Subject("radix", "CSS variables", ("@radix-ui/themes@3.3.0",), "@radix-ui/themes/tokens.css"),
)


def run(project: Path, *command: str | Path) -> str:
    done = subprocess.run(
        command, cwd=project, env=node_environment(), capture_output=True, text=True
    )
    if done.returncode and not done.stdout.startswith("{"):
        sys.exit(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def install(subject: Subject) -> Path:
    def fill(project: Path) -> None:
        (project / "package.json").write_text('{"name": "app", "private": true}')
        flags = ("--ignore-scripts", "--no-audit", "--no-fund", "--legacy-peer-deps")
        run(project, "npm", "install", *flags, *subject.packages, *REACT)

    folder = cache_dir() / "benchmarks" / f"system-{digest(subject.packages, REACT)}"
    return install_once(folder, fill, subject.packages[0])


def ask_package(subject: Subject, project: Path) -> tuple[set[str], Counter[str]]:
    """Its components and its tokens' names, found without Vektos's loaders."""
    shutil.copyfile(HERE / "systems" / f"{subject.name}.entry.template", project / ".entry.js")
    esbuild = install_kit(KIT) / "node_modules/.bin/esbuild"
    flags = ("--bundle", "--platform=node", "--main-fields=module,main", "--log-level=error")
    # One of NDLA's helpers takes its JSX runtime from Emotion, a peer that is not installed.
    alias = "--alias:@emotion/react=react"
    run(project, esbuild, ".entry.js", *flags, alias, "--outfile=.bundle.cjs")
    found = json.loads(run(project, "node", HERE / "systems/oracle.mjs", project / ".bundle.cjs"))
    if subject.stylesheet:
        css = (project / "node_modules" / subject.stylesheet).read_text()
        found["tokens"] = set(re.findall(r"^\s*--([\w-]+):", css, re.M))
    return set(found["components"]), Counter(found["tokens"])


def measure(subject: Subject) -> list[str]:
    project = install(subject)
    for name in ("vektos.toml", "view.tsx"):
        (project / name).unlink(missing_ok=True)
    run(project, VEKTOS, "init")
    system = load_system_at(project)
    components, tokens = ask_package(subject, project)
    read = {component.name for component in system.components}
    named = Counter(token.name for token in system.tokens if not token.stock)
    for what, names in {
        "components missed": components - read,
        "components invented": read - components,
        "tokens missed": tokens - named,
        "tokens besides": named - tokens,
    }.items():
        print(f"{subject.name}: {what}: {' '.join(sorted(names)) or 'none'}", file=sys.stderr)

    page = (HERE / "systems" / f"{subject.name}.tsx.template").read_text()
    (project / "view.tsx").write_text(page)
    planted = Counter(
        (number, rule)
        for number, line in enumerate(page.splitlines(), 1)
        for rule in re.findall(r"expect: ([\w-]+)", line)
    )
    started = time.perf_counter()
    grade = ("grade", "view.tsx", "--design-system", "vektos.toml", "--format", "json")
    violations = json.loads(run(project, VEKTOS, *grade))["violations"]
    seconds = time.perf_counter() - started
    found = Counter((violation["line"], violation["rule"]) for violation in violations)
    if found != planted:
        print(f"{subject.name}: {found - planted=} {planted - found=}", file=sys.stderr)
    return [
        f"`{subject.packages[0]}`",
        subject.kind,
        f"{(tokens & named).total():,} of {tokens.total():,}",
        f"{len(components & read)} of {len(components)}, {len(read - components)} invented",
        f"{(found & planted).total()} of {planted.total()}, {(found - planted).total()} false",
        f"{seconds:.2f} s",
    ]


def main() -> None:
    header = ["System", "Kind", "Tokens", "Components", "Planted mistakes", "Grading one file"]
    for row in (header, ["---"] * len(header), *map(measure, SUBJECTS)):
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
