from dataclasses import replace

import pytest

from tests.support.batches import TASKS, Run, make_batch, open_project, page
from tests.support.browser import browser  # noqa: F401
from tests.support.stores import TODO_GRADER
from vektos_pipeline.agents.model import Event, ToolCall
from vektos_pipeline.contexts.model import Context, Server
from vektos_pipeline.report.files import render_files
from vektos_pipeline.report.results import Results

NATIVE = {"page.tsx": page(body="      <button>Cancel</button>")}
SKILL = {"ds/SKILL.md": b"Pages.", "ds/forms.md": b"Use `Button`.", "ds/logo.png": b"\0\xff"}
CONTEXTS = {
    "bare": Context("bare"),
    "silent": Context("silent", {"AGENTS.md": "Be kind."}),
    "told": Context("told", {"AGENTS.md": "Use `<Button>`."}),
    "skill": Context("skill", skills=SKILL),
    "mcp": Context("mcp", servers=(Server("design-system"),)),
    "foreign": Context("foreign", servers=(Server("figma", url="http://127.0.0.1/mcp"),)),
}


def calling(context, repetition, server, arguments, answer=""):
    call, said = ToolCall("look", server, arguments, 1), Event("tool-result", answer, "look")
    return Run(context, TASKS[0], repetition, NATIVE, tool_calls=(call,), events=(said,))


def test_each_context_is_told_why_it_did_not_prevent_a_mistake(tmp_path):
    project = open_project(tmp_path)
    runs = [
        *(Run(name, files=NATIVE) for name in CONTEXTS),
        calling("skill", 2, "skill", '{"skill": "ds"}'),
        calling("skill", 3, "skill", '{"skill": "ds", "file": "forms.md"}'),
        calling("mcp", 2, "design-system", "{}", "Card: a surface."),
        calling("mcp", 3, "design-system", "{}", "Button: an action."),
    ]
    make_batch(project, "one", runs, contexts=CONTEXTS)
    [rule] = Results.read(project, "one").diagnosis.rules
    [mistake] = rule.mistakes
    assert (rule.name, mistake.instead, mistake.runs) == ("native-element", "Button", 10)
    assert mistake.examples[0].code == "<button>Cancel</button>"
    assert {(cause.context, cause.why): cause.runs for cause in mistake.causes} == {
        ("bare", "unsaid"): 1,
        ("silent", "unsaid"): 1,
        ("told", "ignored"): 1,
        ("skill", "unopened"): 2,
        ("skill", "ignored"): 1,
        ("mcp", "unopened"): 2,
        ("mcp", "ignored"): 1,
        ("foreign", "unknown"): 1,
    }


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    """The baseline breaks only a rule of the team's own, and one guided run breaks the others."""
    project = open_project(tmp_path_factory.mktemp("mixed"), f'graders = ["{TODO_GRADER}"]\n')
    todo = Run(files={"page.tsx": f"// TODO: later\n{page()}"})
    body = """\
      <p className={css({ color: "#ff00ff", fontWeight: "bold" })} />
      <p className={css({ color: "fg.mutted" })} /><Carousel />"""
    code = f'import {{ Carousel, Modal }} from "@vektos/ds";\n{page(body=body)}'
    runs = [*(replace(todo, task=t) for t in TASKS), replace(todo, context="guided")]
    runs.append(Run("guided", TASKS[1], files={"page.tsx": code}))
    make_batch(project, "one", runs, guidance="Text is `fg.{default,muted}`.")
    return project


def test_the_commonest_rule_is_first_though_it_is_the_teams_own(mixed):
    first, *rest = Results.read(mixed, "one").diagnosis.rules
    assert (first.name, first.runs, [rule.runs for rule in rest]) == ("todo", 6, [1, 1])
    assert [cause.why for cause in first.mistakes[0].causes] == ["unsaid", "unknown"]


def test_a_reader_opens_the_commonest_mistake_to_its_examples(mixed, browser):  # noqa: F811
    with browser.new_page() as tab:
        tab.set_content(render_files(mixed, "one")["report.html"].decode())
        first = tab.locator(".fix").first
        first.locator("summary").press("Enter")
        assert "bare, 5 runs. The guidance never mentions it." in first.inner_text()
        assert "// TODO: later" in first.inner_text()


def test_never_mentions_is_said_only_of_what_no_spelling_names(mixed):
    mistakes = Results.read(mixed, "one").diagnosis.rules[1].mistakes
    assert {each.instead: each.causes[0].why for each in mistakes} == {
        "semibold": "unsaid",
        "fg.muted": "ignored",
    }


def test_what_the_system_has_nothing_for_is_listed_for_its_owner(mixed):
    gaps = Results.read(mixed, "one").diagnosis.gaps
    assert sorted(gap.written for gap in gaps) == [["Carousel"], ["color: #ff00ff"]]
