"""The context `checked` with every agent, and `vektos hook` with the real Claude Code."""

import json
import re
import subprocess
from decimal import Decimal

import pytest

from tests.agents.attempts import PROMPT, WORKSPACE, Attempt, shell_call
from tests.agents.test_command import LINE, settings
from tests.agents.test_contexts_arrive import PLANTED, plant_guidance, sign_in_codex_with_a_file
from tests.support.processes import BIN
from tests.support.provider import MODEL, Call, Reply, Tokens, write_call
from tests.support.stores import CLEAN_PAGE, read, vektos
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.feedback.coach import Coach
from vektos_pipeline.graders.source import SourceGraders
from vektos_pipeline.graders.violation import Solution
from vektos_pipeline.systems.loading import bundled_system

PATH = "src/task/page.tsx"
CHECKED = Context("checked", {"AGENTS.md": "Use tokens."}, checked=True)
FINDING = "#64748b is a raw colour. Use fg.muted."
BAD_PAGE = f'{CLEAN_PAGE}export const note = css({{ color: "#64748b" }});\n'
DEBT = b'export const old = css({ color: "#123456" });\n'


def coach_for(workspace, tmp_path):
    graders = SourceGraders.load(ConfigFile(tmp_path / "vektos.toml"))

    def grade(files):
        return graders.grade(Solution("run", "task", files), bundled_system()).violations

    return Coach(grade, workspace)


def attempt(agent, tmp_path, workspace=WORKSPACE, **options):
    coach = coach_for(workspace, tmp_path)
    return Attempt().run(agent, context=CHECKED, workspace=workspace, coach=coach, **options)


def writes(content):
    return lambda request: Reply(calls=(write_call(request, PATH, content),))


def feedback_of(attempt):
    return [event.text for event in attempt.events if event.kind == "feedback"]


@pytest.mark.parametrize("agent", ["litellm", "claude-code", "codex", "gemini"])
def test_a_bad_edit_brings_its_finding_into_the_next_request(machine, provider, agent):
    plant_guidance(machine)
    provider.script(writes(BAD_PAGE), writes(BAD_PAGE + "// Still.\n"), Reply("Done."))
    workspace = WORKSPACE | {"src/task/old.ts": DEBT}
    model = "gemini-2.5-pro" if agent == "gemini" else None
    done = attempt(agent, machine, workspace, model=model, timeout_s=600)

    assert (done.outcome.status, done.outcome.changed_paths) == ("completed", ()), done.outcome
    assert [request.text.count(FINDING) for request in provider.requests] == [0, 1, 1]
    (told,) = feedback_of(done)
    assert told.splitlines()[1:] == [f"{PATH}:6 raw-color: {FINDING}"]
    assert told in provider.requests[1].text
    assert not any(call.failed for call in done.outcome.tool_calls)
    assert len(done.requests) == 3
    assert PLANTED not in provider.requests[-1].text
    assert not (machine / "started").exists()


def test_a_shells_edit_is_checked_too_and_no_hook_of_the_users_runs(machine, provider):
    plant_guidance(machine)
    sign_in_codex_with_a_file(machine)
    command = f"cat > {PATH} <<'END'\n{BAD_PAGE}END"
    provider.script(shell_call("codex", command), Reply("Done."))
    attempt("codex", machine)
    assert FINDING in provider.requests[1].text
    assert not (machine / "started").exists()


def test_a_run_whose_hook_never_ran_is_no_measurement(machine, provider, monkeypatch):
    monkeypatch.setattr("vektos_pipeline.agents.installed.codex._only_hook", lambda hook: {})
    outcome = attempt("codex", machine).outcome
    assert (outcome.status, outcome.needs_user) == ("infra-error", True)
    assert "ran no hook" in outcome.error
    assert "page.tsx" in outcome.files


def test_a_model_without_tools_is_told_of_the_code_in_its_reply(provider, tmp_path):
    provider.script(*(Reply(f"```tsx\n{page}```") for page in (BAD_PAGE, CLEAN_PAGE)))
    outcome = attempt("litellm", tmp_path).outcome
    assert [FINDING in request.text for request in provider.requests] == [False, True]
    assert outcome.files == {"page.tsx": CLEAN_PAGE.encode()}


def test_a_command_is_started_again_with_the_findings(tmp_path):
    script = f"""
        if grep -q 'Use fg.muted'; then page=$2; else page=$1; fi
        echo "$page" > {PATH}; echo '{LINE}' > $VEKTOS_USAGE_FILE"""
    given = settings("sh", "-c", script, "sh", BAD_PAGE, CLEAN_PAGE)
    done = attempt("command", tmp_path, settings=given)
    first, second = (event.text for event in done.events if event.kind == "user")
    assert first == PROMPT
    assert second.startswith(PROMPT)
    assert second.rstrip().endswith(*feedback_of(done))
    assert done.outcome.files == {"page.tsx": CLEAN_PAGE.encode()}
    assert [request.usage.output_tokens for request in done.requests] == [30, 30]


def test_a_command_that_keeps_making_mistakes_is_started_three_times(tmp_path):
    script = (
        f"""echo 'css({{ color: "#64748b" }});' >> {PATH}; echo '{LINE}' >> $VEKTOS_USAGE_FILE"""
    )
    done = attempt("command", tmp_path, settings=settings("sh", "-c", script))
    assert (done.outcome.status, len(done.requests), len(feedback_of(done))) == ("completed", 3, 2)


def test_the_starts_debt_is_never_told_and_a_long_list_comes_in_parts(tmp_path):
    start = {PATH: CLEAN_PAGE.encode() + DEBT}
    coach = coach_for(start, tmp_path)
    assert coach.review({"src/task/data.ts": b"export const total = 3;"}) == ""
    assert coach.review(start) == ""
    many = "".join(f'css({{ color: "#6474{n}" }});\n' for n in range(10, 45)).encode()
    assert coach.review({PATH: start[PATH] + many}).endswith("And 5 more.")
    assert "5 new findings" in coach.review({PATH: start[PATH] + many + b"\n"})


def test_a_batch_pays_for_the_feedback_and_says_who_judges_it(provider, tmp_path):
    def respond(request):
        tokens = Tokens(fresh=len(request.text))
        if not request.tool_results:
            page = BAD_PAGE + DEBT.decode()
        elif FINDING in request.tool_results[-1]:
            page = CLEAN_PAGE
        else:
            return Reply("Done.", tokens=tokens)
        return Reply(calls=(write_call(request, PATH, page),), tokens=tokens)

    provider.respond = respond
    waiver = '[[waivers]]\nrule = "raw-color"\nvalue = "#123456"\nreason = "A logo"\n'
    (tmp_path / "vektos.toml").write_text(waiver)
    contexts = ["--context", "agents-md", "--context", "checked"]
    done = vektos(tmp_path, "run", "--model", MODEL, *contexts, "--graders", "source", "--yes")

    scores = {row["context"]: row for row in read(tmp_path / ".vektos", "scores")}
    assert (scores["agents-md"]["violations"], scores["checked"]["violations"]) == (1, 0)
    assert Decimal(scores["checked"]["cost_usd"]) > Decimal(scores["agents-md"]["cost_usd"])
    assert not any("#123456 is" in request.text for request in provider.requests)
    for shown in (" ".join(done.stdout.split()), (tmp_path / "benchmark/report.html").read_text()):
        assert "checked is judged by the graders that coach it" in shown
        assert re.search(r"checked: violations 0.0, fulfilment \d+% \(from.*?adoption 100%", shown)


def test_the_installed_hook_tells_claude_code_only_what_its_edit_brought_in(machine, provider):
    project = machine / "project"
    project.mkdir()
    (project / "vektos.toml").touch()
    (project / "page.tsx").write_bytes(DEBT + b"// Here.\n")
    (machine / "bin/vektos").symlink_to(BIN / "vektos")
    vektos(project, "init", "--hooks")
    edit = {"old_string": "// Here.", "new_string": 'css({ color: "#64748b" });'}
    calls = Call("Read", {"file_path": "page.tsx"}), Call("Edit", {"file_path": "page.tsx", **edit})
    provider.script(*(Reply(calls=(call,)) for call in calls), Reply("Done."))

    command = [
        machine / "bin/claude",
        "-p",
        "--permission-mode=acceptEdits",
        "--output-format=json",
    ]
    done = subprocess.run(command, cwd=project, input=b"Edit it.", capture_output=True, timeout=300)

    assert json.loads(done.stdout)["result"] == "Done."
    assert [f"page.tsx:2 raw-color: {FINDING}" in r.text for r in provider.requests] == [0, 0, 1]
    assert "#123456 is" not in provider.requests[-1].text
