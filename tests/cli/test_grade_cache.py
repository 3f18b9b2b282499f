import json
import random
from pathlib import Path

import pytest

from vektos_pipeline.cli.grading import cache, linter

# Each file's versions. Files that share something come in pairs, because the second of a pair is
# given kept answers. None is a file that does not exist.
USES_INK = 'import { ink, style } from "~/lib"; css({ color: ink }); style({ p: "13px" });'
USES_DOT = 'import { Dot, Pay } from "./lib/dot"; <><Dot c="#123" /><Pay className="loud" /></>;'
DOT = """import { Button } from "@vektos/ds"; import { useOn } from "./hook";
export const Dot = ({ c }) => <i style={{ color: c }}>{useOn()}</i>;
export const Pay = ({ className }) => <Button className={className}>Pay</Button>;"""
PAGE = 'import { Dot } from "../lib/dot"; export default () => <Dot />;'
VERSIONS = {
    "a.ts": [USES_INK, ""],
    "b.ts": [USES_INK, None],
    "c.tsx": [USES_DOT, USES_DOT.replace("#123", "#456"), "", None],
    "d.tsx": [USES_DOT, ""],
    "e/page.tsx": [PAGE],
    "f/page.tsx": [PAGE],
    "g.css": ["a { color: var(--own) }"],
    "h.css": ["a { color: var(--own); gap: var(--spacing-own) }"],
    "i.scss": ["a { gap: $wide }"],
    "lib/dot.tsx": [DOT, DOT.replace("color: c", "color: ink").replace("{className}", '""')],
    "lib/hook.ts": ["export const useOn = () => useState();", "export const useOn = () => 1;"],
    "lib/index.ts": ['export * from "./ink";', 'export * from "./other";'],
    "lib/ink.ts": [
        'export const ink = "#f00"; export { css as style } from "@vektos/ds/css";',
        '// @generated\nexport const ink = "#f00";',
        'export const ink = "fg.muted", style = () => {};',
    ],
    "lib/other.ts": ['export const ink = "#0f0";', b"\0"],
    "lib.ts": [None, None, 'export const ink = "#00f";'],
    "theme.css": [
        None,
        ":root { --own: #f00; --spacing-own: 1px } .loud { color: red }",
        ".loud {}",
    ],
    "vars.scss": [None, "$wide: 13px;", "$wide: 0;"],
    "tsconfig.json": [None, {"compilerOptions": {"paths": {"~/lib": ["./lib/other"]}}}],
    "vektos.toml": [None, 'grade.exclude = ["ink.ts", "c.tsx"]', 'grade.rules.raw-color = "off"'],
}
START = {name: versions[0] for name, versions in VERSIONS.items() if versions[0] is not None}
OWN_GRADER = """from vektos_pipeline.graders.api import Grader, Rule
RULE = Rule(name="noted")
def check(document, system):
    return [RULE.at(comment.place, "{}") for comment in document.comments]
GRADER = Grader(name="own", rules=[RULE], check=check)"""


@pytest.fixture
def regraded(monkeypatch):
    """The files that the latest run graded."""
    paths, check_all = [], linter.check_all

    def noting(worker, stale):
        paths[:] = stale
        return check_all(worker, stale)

    monkeypatch.setattr(linter, "check_all", noting)
    return paths


def test_after_any_edit_it_finds_what_it_does_from_cold(grade):
    chance, reports = random.Random(1), set()
    grade(START)
    edits = [(name, version) for name, versions in VERSIONS.items() for version in versions] * 3
    for name, version in chance.sample(edits, len(edits)):
        Path(name).unlink(missing_ok=True)
        warm = grade({} if version is None else {name: version}, "--format=json", "--summary")
        assert warm == grade({}, "--format=json", "--summary", "--no-cache"), (name, version)
        reports.add(warm)
    assert len(reports) > 30


def test_only_the_files_that_rest_on_a_change_are_graded_again(grade, regraded):
    grade(START)
    grade({})
    assert regraded == []
    grade({"lib/ink.ts": 'export const ink = "#111";', "new.ts": ""})
    assert regraded == ["a.ts", "b.ts", "lib/ink.ts", "new.ts"]


def test_a_change_to_the_system_or_to_a_grader_is_seen(grade):
    def messages(files):
        return [v["message"] for v in json.loads(grade(files, "--format=json")[1])["violations"]]

    files = {
        "vektos.toml": 'graders = ["own.py"]\ndesign_system.tokens = "tokens.json"',
        "tokens.json": {"color": {"ink": {"$type": "color", "$value": "#111111"}}},
        "own.py": OWN_GRADER.format("One"),
        "a.css": "/* */ a { color: #111 }",
    }
    assert messages(files) == ["One", "#111 is a raw colour. Use var(--color-ink)."]
    assert messages({"own.py": OWN_GRADER.format("Two")})[0] == "Two"
    renamed = {"tokens.json": {"color": {"pen": files["tokens.json"]["color"]["ink"]}}}
    assert messages(renamed)[1].endswith("var(--color-pen).")


@pytest.mark.parametrize("damage", [lambda data: data[:99], lambda d: d.replace(b"f00", b"f01")])
def test_a_damaged_cache_is_named_and_rebuilt(grade, damage):
    code, out, _ = grade(START)
    [file] = (cache.cache_dir() / "grades").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    notice = f"notice: The cache {file} was damaged, so everything was graded afresh.\n"
    assert grade({}) == (code, out, notice)
    assert grade({}) == (code, out, "")


def test_a_cache_that_cannot_be_written_changes_nothing(grade):
    (cache.cache_dir() / "grades").touch()
    assert grade(START) == grade({}, "--no-cache")
