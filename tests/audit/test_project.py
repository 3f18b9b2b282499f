import json

import pytest
from click.testing import CliRunner

from tests.audit.systems import COPIED
from tests.support.files import write
from vektos_pipeline.audit.guides import find_guides
from vektos_pipeline.audit.project import audit_project
from vektos_pipeline.cli.audit import command
from vektos_pipeline.config.file import read_config
from vektos_pipeline.contexts.guidance import draft_guidance
from vektos_pipeline.contexts.team_code import TeamCode
from vektos_pipeline.errors import UserError
from vektos_pipeline.mcp_servers.design_system import Catalogue
from vektos_pipeline.systems.model import Component, DesignSystem

PAGE = """\
import { Button } from "@/components/ui/button";
import { Card, CardContent, CardTitle } from "@/components/ui/card";

export const Page = () => (
  <main className="text-muted-foreground">
    <Card><CardTitle className="text-red-500">Late</CardTitle><CardContent>1</CardContent></Card>
    <Card>
      <CardTitle>Due</CardTitle>
      <CardContent><Button variant="outline">Pay</Button></CardContent>
    </Card>
  </main>
);
"""
PAGES = {f"app/{name}.tsx": PAGE for name in "abc"}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(*arguments):
    return CliRunner().invoke(command, arguments, catch_exceptions=False)


def test_every_agents_files_are_found_once(project):
    always = ["AGENTS.md", ".github/copilot-instructions.md", "docs/ours.md", "docs/included.md"]
    needed = [
        "web/claude.md",
        ".cursor/rules/ui/a.mdc",
        ".github/instructions/ui.instructions.md",
        ".claude/skills/ui/SKILL.md",
        ".claude/skills/ui/references/more.md",
    ]
    others = ["README.md", "node_modules/x/AGENTS.md", ".vektos/AGENTS.md"]
    others += ["out/improve.json", "out/AGENTS.md", "out/job-proof/contexts/original/AGENTS.md"]
    others += ["benchmark/results.json", "benchmark/workspaces/run/AGENTS.md"]
    write(project, dict.fromkeys([*always, *needed, *others], "Text."))
    write(project, {"AGENTS.md": "See @docs/included.md and @gone.md"})
    write(project, {"vektos.toml": '[context.a]\nagents_md = ["docs/ours.md", "git:main:A.md"]'})
    (project / "GEMINI.md").symlink_to("AGENTS.md")
    found = {guide.file: guide.is_always_read for guide in find_guides(read_config())}
    assert found == dict.fromkeys(always, True) | dict.fromkeys(needed, False)


def test_a_skill_for_any_project_is_held_to_the_truth_only_when_named(project):
    skill = "---\ndescription: {}\n---\nThis is on @vektos/ds. Use `Carousel`."
    skills = {
        "ours": "Use when adding shadcn components.",
        "locked": "React tips.",
        "kit": "The shadcn CLI.",
    }
    write(project, {f"{name}/SKILL.md": skill.format(about) for name, about in skills.items()})
    write(project, {"skills-lock.json": {"skills": {"locked": {}}}})
    assert [found.file for found in audit_project(read_config()).of("truth")] == ["ours/SKILL.md"]
    assert run("locked").exit_code == 1


@pytest.mark.parametrize(
    ("page", "is_held"),
    [
        ("Prefer calm, primary colours, such as `bg-red-500`.", False),
        ("```css\na { --primary: red; color: var(--primary); }\n```", False),
        ("It is all in src/components/ui.", True),
        ("Hints are `text-muted-foreground`.", True),
    ],
)
def test_a_skill_is_held_to_the_system_if_any_page_names_it(project, page, is_held):
    skill = "---\nlicense: MIT\nauthor: us\n---\nUse `Carousel`."
    write(project, {"web/SKILL.md": skill, "web/references/more.md": page})
    assert bool(audit_project(read_config(), system=COPIED).of("truth")) == is_held
    write(project, {"vektos.toml": '[context.a]\nskill_dirs = ["web"]'})
    assert audit_project(read_config(), system=COPIED).of("truth")


def test_a_variable_that_any_of_the_guidance_defines_exists(project):
    write(project, {"AGENTS.md": "The text colour is `var(--text-muted)`."})
    assert audit_project(read_config(), system=COPIED).of("truth")
    write(project, {"CLAUDE.md": "```css\n:root { --text-muted: gray; }\n```"})
    assert audit_project(read_config(), system=COPIED).of("truth") == []


def test_what_the_teams_code_does_too_is_one_disagreement_and_no_untruth(project):
    example = '```tsx\n<Card><p className="hover:text-red-500">Late</p></Card>\n```\n'
    write(project, {"AGENTS.md": example * 2})
    assert len(audit_project(read_config(), system=COPIED).of("truth")) == 2
    write(project, PAGES)
    audit = audit_project(read_config(), system=COPIED)
    (found,) = (each for each in audit.findings if each.check == "disagreement")
    assert (audit.of("truth"), found.rule, found.line) == ([], "palette", 2)
    assert "2 places" in found.message
    assert "waiver" in found.message


def test_coverage_is_of_what_the_teams_code_uses_and_gets_wrong(project):
    write(project, PAGES | {"AGENTS.md": "Use `Button`."})
    audit = audit_project(read_config(), system=COPIED)
    card, token, *mistakes = (found.message for found in audit.of("coverage"))
    assert card.startswith("Card is used in 3 files")
    assert token.startswith("The token muted-foreground (colors) is used in 3 files")
    assert any("breaks palette 3 times" in each and "app/a.tsx:6" in each for each in mistakes)

    advice = "`Button`, `Card`, `--muted-foreground`. No palette shades. Do not restyle."
    write(project, {"AGENTS.md": advice})
    better = audit_project(read_config(), system=COPIED)
    assert (better.parts["coverage"], better.of("coverage")) == (100, [])
    assert better.score > audit.score


def test_readiness_names_what_the_system_lacks_and_a_costly_file(project):
    write(project, {"AGENTS.md": "`<Card>` " + "word " * 8000, "skill/SKILL.md": "word " * 8000})
    found = {f.check: f for f in audit_project(read_config(), system=COPIED).of("readiness")}
    assert set(found) == {"descriptions", "examples", "size"}
    assert (
        "4 of 5 components have no example: Badge, Button, Dialog, Tile."
        in found["examples"].message
    )
    assert found["size"].file == "AGENTS.md"


def test_with_no_guidance_truth_is_not_measured(project):
    write(project, {"AGENTS.md": "\n"})
    audit = audit_project(read_config(), system=COPIED)
    assert (audit.parts["truth"], audit.parts["coverage"]) == (None, 0)
    assert audit.unmeasured == {"truth": "There is no guidance."}
    assert "no-guidance" in {found.check for found in audit.findings}


def test_the_draft_is_drawn_from_the_teams_code_and_passes(project):
    write(project, PAGES)
    draft = draft_guidance(COPIED, TeamCode.read(COPIED, read_config()).usage)
    agents_md = draft["AGENTS.md"]
    assert agents_md.index("- Card:") < agents_md.index("- Badge:")
    assert "`variant`: default, destructive, outline, ghost" in agents_md
    assert "Parts: CardContent, CardHeader, CardTitle" in agents_md
    assert "text-muted-foreground" in agents_md
    assert "<Card>\n  <CardTitle>Due</CardTitle>" in agents_md
    assert not any(name in agents_md for name in ("Late", "Tile", "old-ink"))
    write(project, draft)
    audit = audit_project(read_config(), system=COPIED)
    assert audit.of("truth") + audit.of("coverage") == []


def test_the_server_knows_synonyms_parts_and_the_teams_uses(project):
    write(project, PAGES)
    catalogue = Catalogue(COPIED, lambda: TeamCode.read(COPIED, read_config()).usage)
    modal = catalogue.get_components(["modal"])
    assert modal.startswith("For 'modal', use Dialog.\n\n## Dialog\n")
    assert "Dialog has the parts DialogContent, DialogTitle." in modal
    assert '<Button variant="outline">Pay</Button>' in catalogue.get_components(["Button"])
    assert "Most used here: Button, Card." in catalogue.get_overview()


def test_a_compound_components_parts_are_named_once():
    names = ("Card.Body", "Card.PropsProvider", "Card.Root", "CardBody", "CardRoot")
    system = DesignSystem("acme", "css", components=tuple(map(Component, names)))
    assert "- Card: Parts: Card.Root, Card.Body.\n" in draft_guidance(system)["AGENTS.md"]


def test_the_bundled_guidance_passes_in_an_empty_folder():
    done = run("--format", "json")
    report = json.loads(done.output)
    assert (done.exit_code, report["score"], report["findings"]) == (0, 100, [])
    assert len(report["files"]) == 3


def test_only_an_untruth_fails_the_command(project):
    write(project, {"a,b.md": "Use `Button`."})
    assert run("a,b.md").exit_code == 0
    write(project, {"a,b.md": "\nUse `Modal`."})
    text, as_json, github = (run("a,b.md", "--format", f) for f in ("text", "json", "github"))
    assert (text.exit_code, as_json.exit_code, github.exit_code) == (1, 1, 1)
    message = "@vektos/ds has no Modal. Use Dialog."
    assert f"a,b.md:2: {message}" in text.output
    untrue, unmentioned, *_ = json.loads(as_json.output)["findings"]
    assert (untrue["file"], untrue["line"], untrue["message"]) == ("a,b.md", 2, message)
    assert set(unmentioned) == {"check", "message", "part"}
    assert f"::error file=a%2Cb.md,line=2,title=audit/unknown-component::{message}" in github.output


@pytest.mark.parametrize(
    ("content", "problem"),
    [(None, "does not exist"), (b"\0\1", "is not text"), (b"a" * (2 << 20), "over the limit")],
    ids=["missing", "binary", "huge"],
)
def test_a_file_that_cannot_be_read_is_refused_by_name(project, content, problem):
    if content:
        (project / "AGENTS.md").write_bytes(content)
    with pytest.raises(UserError, match=f"AGENTS.md .*{problem}"):
        run("AGENTS.md")
