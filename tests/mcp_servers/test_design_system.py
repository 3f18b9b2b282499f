import re

import pytest

from tests.support.code_grading import bundled_snapshot
from tests.support.mcp import session, vektos_mcp
from vektos_pipeline.graders.code import compiling
from vektos_pipeline.graders.source import grade_source
from vektos_pipeline.graders.violation import Solution
from vektos_pipeline.mcp_servers.design_system import Catalogue
from vektos_pipeline.systems.loading import bundled_system
from vektos_pipeline.systems.model import Component, DesignSystem
from vektos_pipeline.tasks.model import Task

NAMES = [component.name for component in bundled_system().components]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    config = tmp_path_factory.mktemp("project") / "vektos.toml"
    config.touch()
    with session(vektos_mcp("design-system", "--config", config)) as client:
        yield client


@pytest.fixture(scope="module")
def examples(client):
    served = client.text("get_components", names=NAMES, all_examples=True) + client.text(
        "get_rules"
    )
    found = re.findall(r"^```tsx\n(.*?)^```", served, re.S | re.M)
    assert len(found) > len(NAMES)
    return found


def test_the_overview_names_every_component_and_rule(client):
    lookups = ["get_overview", "get_components", "get_tokens", "get_rules"]
    assert client.tools == [*lookups, "check_code"]
    overview = client.text("get_overview")
    assert all(f"- {name}: " in overview for name in NAMES)
    assert all(rule.title in overview for rule in bundled_system().rules)


def test_one_call_describes_several_components_despite_a_wrong_name(client):
    text = client.text("get_components", names=["button", "text-field", "Buton", "<Button>"])
    assert re.findall("^## (.*)", text, re.M) == ["Button", "TextField"]
    assert '`variant?: "primary"|"secondary"|"ghost"|"danger" = "primary"`' in text
    assert "UNSAFE_" not in text
    assert text.endswith("There is no component 'Buton'. Did you mean 'Button'?")
    assert "Choose from" in client.text("get_components", names=["Zzz"], fails=True)
    assert "at least one" in client.text("get_components", names=[], fails=True)


def test_every_component_is_shown_in_use_with_no_example_to_spare(client):
    assert client.text("get_components", names=["Button"]).count("```tsx") == 1
    together = client.text("get_components", names=["Button", "Dialog"])
    assert together.count("```tsx") == 1
    assert "<Button " in together
    everything = client.text("get_components", names=NAMES)
    assert all(f"<{name}" in everything for name in NAMES)


def test_tokens_are_the_semantic_ones_with_both_themes(client):
    muted = next(token for token in bundled_system().tokens if token.name == "fg.muted")
    colors = client.text("get_tokens", categories=["colors"])
    assert f"fg.muted: {muted.values['light']}|{muted.values['dark']} for text" in colors
    assert "gray.600" not in colors
    assert "## spacing" not in colors
    assert "## spacing" in client.text("get_tokens")


def test_rules_come_without_what_is_for_maintainers(client):
    assert "At most one `primary`" in client.text("get_rules", titles=["actions"])
    assert "maintainers" not in client.text("get_rules").lower()


def test_code_is_checked_and_what_cannot_be_is_refused(client):
    told = client.text("check_code", filename="src/a.tsx", code='css({ color: "#64748b" })')
    assert told.endswith("src/a.tsx:1 raw-color: #64748b is a raw colour. Use fg.muted.")
    assert client.text("check_code", filename="a.tsx", code="<p />") == "No new findings."
    assert ".tsx" in client.text("check_code", filename="a.py", code="", fails=True)
    assert "binary" in client.text("check_code", filename="a.tsx", code="\0", fails=True)


def test_every_example_grades_clean_as_a_page(examples):
    for example in examples:
        grade = grade_source("src/task/page.tsx", example)
        assert (grade.violations, grade.ignored) == ([], []), example


def test_every_example_compiles_alone(examples):
    broken = examples[0] + "\nexport const wrong: number = '';"
    solutions = [
        Solution(str(number), "example", {"page.tsx": code.encode()})
        for number, code in enumerate([*examples, broken])
    ]
    snapshot = bundled_snapshot()
    *grades, control = compiling.grade(solutions, snapshot, {"example": Task("example", "", "")})
    assert [(grade.violations, grade.unmeasured) for grade in grades] == [([], {})] * len(examples)
    assert control.violations


def test_a_token_file_alone_can_be_served(tmp_path):
    (tmp_path / "tokens.css").write_text(":root { --color-ink: #111 } .dark { --color-ink: #eee }")
    with session(vektos_mcp("design-system", "--design-system", tmp_path / "tokens.css")) as client:
        assert "--color-ink: #111|#eee" in client.text("get_tokens")
        assert client.text("get_rules") == "This design system has none."


def test_a_compound_component_brings_its_parts_and_unknown_props_are_admitted():
    parts = (Component("Menu.Root", props=()), Component("Menu.Item"), Component("MenuBar"))
    text = Catalogue(DesignSystem("acme", "css", components=parts)).get_components(["Menu"])
    assert text == "## Menu.Root\n\n## Menu.Item\nIt may take props that are not listed."
