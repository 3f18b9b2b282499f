"""Where the two tools agree and differ: `python -m benchmarks.shadcn_lint [APP…]`.

An APP is the folder of a shadcn/ui app on Tailwind 4, and is only read. Without one, the sources of
a public npm package are used.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.public_code import PACKAGES, SYSTEMS, sources
from vektos_pipeline.toolchain.kits import install_kit
from vektos_pipeline.toolchain.programs import find_node, node_environment

HERE = Path(__file__).parent
RAW = {"raw-color", "raw-length", "raw-number", "escape-hatch"}
# For each of @shadcn/lint's rules, those of Vektos that can be about the same mistake.
SAME = {
    "no-restyle": {"styled-from-outside"},
    "no-raw-colors": {"palette", "raw-color", "unknown-token"},
    "no-arbitrary-values": {"escape-hatch"},
    "no-inline-styles": RAW,
    "no-unknown-classes": {"unknown-token", "unknown-breakpoint"},
    "require-static-classes": {"styled-from-outside"},
}
# What only @shadcn/lint reports, told apart by its message. The first match counts.
KINDS = {
    "no-restyle": {
        "padding, gap or alignment": r"owns its (spacing|layout)",
        "type": r"owns its typography",
        "colour": r"owns its color",
        "border, corners or shadow": r'owns its shape|^"(\S+:)?(shadow|ring)',
    },
    "no-arbitrary-values": {
        "a variable": r'^"\S*\[(var\()?--',
        "a size or an offset": r'^"\S*\b([wh]|size|top|right|bottom|left|inset|translate-.)-\[',
    },
    "no-raw-colors": {"a black scrim": r"-black/", "a colour in a drawing": r"^\w+="},
}


class Finding(NamedTuple):
    rule: str
    file: str
    lines: range
    text: str


def public_app(folder: Path) -> None:
    """The package's sources, with the files that `shadcn init` would add."""
    shutil.copytree(sources(PACKAGES["shadcn"][0]), folder / "src")
    shutil.copyfile(SYSTEMS / "shadcn.css", folder / "src/theme.css")
    shutil.copytree(HERE / "app", folder, dirs_exist_ok=True)


def output(folder: Path, *command: str | Path) -> Any:
    done = subprocess.run(command, cwd=folder, env=node_environment(), capture_output=True)
    if not done.stdout.startswith(b"{"):
        sys.exit(f"{command[1]} failed:\n{(done.stderr or done.stdout).decode()[-2000:]}")
    return json.loads(done.stdout)


def ours(folder: Path) -> Iterator[Finding]:
    command = (sys.executable, "-m", "vektos_pipeline", "grade", "--design-system", ".")
    for found in output(folder, *command, "--format", "json")["violations"]:
        lines = range(found["line"], found["line"] + 1)
        yield Finding(found["rule"], found["file"], lines, f"{found['value']} {found['message']}")


def oxlint_in(folder: Path) -> list[str | Path]:
    """Sets @shadcn/lint up in an app, and gives the command that runs it."""
    (folder / "node_modules").symlink_to((install_kit(HERE) / "node_modules").resolve())
    shutil.copyfile(HERE / "oxlintrc.json", folder / ".oxlintrc.json")
    return [find_node(), "node_modules/oxlint/bin/oxlint", "-f", "json"]


def theirs(folder: Path) -> Iterator[Finding]:
    report = output(folder, *oxlint_in(folder))
    for found in report["diagnostics"]:
        if rule := re.fullmatch(r"shadcn\((.+)\)", found.get("code", "")):
            span = found["labels"][0]["span"]
            text = (folder / found["filename"]).read_bytes()[span["offset"] :][: span["length"]]
            # It points at a string, and Vektos at the prop that the string is given to.
            first = span["line"] - 8 * (rule[1] in ("no-restyle", "require-static-classes"))
            lines = range(first, span["line"] + text.count(b"\n") + 1)
            yield Finding(rule[1], found["filename"], lines, found["message"])


def is_same(their: Finding, our: Finding) -> bool:
    if our.rule not in SAME[their.rule] or our.lines.start not in their.lines:
        return False
    if component := re.search(r"<\w+>", their.text) if their.rule == "no-restyle" else None:
        return component[0] in our.text
    quoted = re.match(r'(?:\w+=)?"(.+?)"', their.text)
    return not quoted or quoted[1] in our.text


def compare(folder: Path) -> Iterator[tuple[tuple[str, str, str], Finding]]:
    """Each finding, with who reports it, its rule and its kind."""
    by_file, matched = defaultdict[str, list[Finding]](list), set[Finding]()
    for our in ours(folder):
        by_file[our.file].append(our)
    for their in theirs(folder):
        same = [our for our in by_file[their.file] if is_same(their, our)]
        matched.update(same)
        kinds = KINDS.get(their.rule, {}).items()
        kind = next((kind for kind, pattern in kinds if re.search(pattern, their.text)), "other")
        yield ("Both", their.rule, "") if same else ("@shadcn/lint", their.rule, kind), their
    for our in (our for found in by_file.values() for our in found if our not in matched):
        is_shared = any(our.rule in rules for rules in SAME.values())
        yield ("Vektos", our.rule if is_shared else "rules that it alone has", ""), our


def main(apps: Sequence[Path | None]) -> None:
    groups = defaultdict[tuple[str, str, str], list[Finding]](list)
    for app in apps:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, "app")
            if app:
                shutil.copytree(app, folder, ignore=shutil.ignore_patterns("node_modules", ".*"))
            else:
                public_app(folder)
            for group, finding in compare(folder):
                groups[group].append(finding)
    print("| Reported by | Rule | Kind | Findings | Commonest |\n|---|---|---|--:|---|")
    for group, found in sorted(groups.items()):
        starts = Counter(
            re.split(r"[:.] | hardcodes| is not a ", each.text)[0][:60] for each in found
        )
        commonest = "; ".join(text for text, _ in starts.most_common(4 * (group[0] != "Both")))
        print(f"| {' | '.join(group)} | {len(found):,} | {commonest} |")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or [None])
