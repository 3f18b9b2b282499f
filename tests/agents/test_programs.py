"""Programs that misbehave, played by shell scripts, and the checks that come before a batch."""

import json
import sys
from itertools import accumulate, count

import pytest

from tests.agents.attempts import PROGRAMS, SERVER, Attempt, processes_of
from tests.support.provider import KEY, Reply, script_call, writes_page
from vektos_pipeline.agents import workspace
from vektos_pipeline.agents.installed import codex, process
from vektos_pipeline.agents.registry import detect_agent, get_agent
from vektos_pipeline.agents.workspace import write_files
from vektos_pipeline.contexts.model import Context
from vektos_pipeline.errors import UserError
from vektos_pipeline.pricing.usage import Usage

EXECUTABLES = {"claude-code": "claude", "codex": "codex"}
USAGE = {"input_tokens": 900, "cached_input_tokens": 400, "output_tokens": 30}
DONE = f"echo '{json.dumps({'type': 'turn.completed', 'usage': USAGE})}'"
_COMMAND = {"id": "1", "type": "command_execution", "command": "sleep"}
STARTED = f"echo '{json.dumps({'type': 'item.started', 'item': _COMMAND})}'"
WRITE = "echo page > src/task/page.tsx"


def replace_program(machine, script, name="codex"):
    path = machine / "bin" / name
    path.unlink()
    path.write_text(f'#!/bin/sh\n[ "$1" = --version ] && echo 1.2.3 && exit\n{script}\n')
    path.chmod(0o755)


def play(machine, script, **options):
    replace_program(machine, script)
    return Attempt().run("codex", "a-model", **options)


def time_out_once(condition, monkeypatch):
    """Stops the program's clock until `condition` holds, and then lets it race."""
    readings = accumulate(5 * condition() for _ in count())
    monkeypatch.setattr(process.Stopwatch, "elapsed_s", lambda watch: next(readings))


def test_a_hung_program_is_ended_with_children_that_hide_and_resist(machine, monkeypatch):
    hide = (
        "import os, time; os.fork() and os._exit(0); os.setsid(); open('hid', 'w'); time.sleep(600)"
    )
    time_out_once(lambda: any(machine.glob("tmp/*/project/hid")), monkeypatch)
    script = f'trap "" TERM\n{STARTED}\n{WRITE}\nsleep 600 &\n'
    script += f'{sys.executable} -c "{hide}"\nsleep 600'
    outcome = play(machine, script).outcome
    assert (outcome.status, outcome.files) == ("timeout", {"page.tsx": b"page\n"})
    assert processes_of(machine) == []


def test_real_codex_is_ended_with_the_command_that_it_hangs_in(machine, provider, monkeypatch):
    hang = script_call("exec_command", {"cmd": "sleep 600 & sleep 601"})
    provider.script(writes_page(), Reply(calls=(hang,)), Reply(delay_s=600))
    time_out_once(lambda: ["sleep", "601"] in processes_of(machine), monkeypatch)
    attempt = Attempt().run("codex")
    assert (attempt.outcome.status, list(attempt.outcome.files)) == ("timeout", ["page.tsx"])
    assert [request.usage.output_tokens for request in attempt.requests] == [77, 77]
    assert processes_of(machine) == []


def test_a_silent_socket_under_claude_code_is_no_timeout(machine, provider, monkeypatch):
    provider.script(writes_page(), Reply(delay_s=600))
    time_out_once(lambda: len(provider.requests) == 2, monkeypatch)
    attempt = Attempt().run("claude-code")
    assert (attempt.outcome.status, list(attempt.outcome.files)) == ("infra-error", ["page.tsx"])
    assert [request.lost for request in attempt.requests] == [False, True]
    assert processes_of(machine) == []


def test_a_child_left_behind_does_not_hold_up_a_finished_run(machine):
    assert play(machine, f"{WRITE}\nsleep 600 &\n{DONE}").outcome.status == "completed"
    assert processes_of(machine) == []


@pytest.mark.parametrize("agent", PROGRAMS)
def test_real_output_that_breaks_off_is_an_agent_error(machine, agent):
    name = EXECUTABLES[agent]
    real = (machine / "bin" / name).resolve()
    tear = "import sys; print(sys.stdin.read()[:-40], end='')"
    replace_program(machine, f'{real} "$@" | {sys.executable} -c "{tear}"', name)
    attempt = Attempt().run(agent)
    assert (attempt.outcome.status, list(attempt.outcome.files)) == ("agent-error", ["page.tsx"])
    assert "broke off" in attempt.outcome.error
    assert [request.usage.output_tokens for request in attempt.requests] == [77, 77]


@pytest.mark.parametrize(
    ("edit", "totals"),
    [
        ("'' if 'message_delta' in line else line", [False, False, True]),
        ("line if 'modelUsage' in line else line.replace('claude-', 'gateway-')", [False, False]),
    ],
    ids=["true counts missing", "renamed by a gateway"],
)
def test_claude_codes_total_is_booked_exactly_once(machine, edit, totals):
    real = (machine / "bin/claude").resolve()
    script = f"import sys; sys.stdout.writelines({edit} for line in sys.stdin)"
    replace_program(machine, f'{real} "$@" | {sys.executable} -c "{script}"', "claude")
    requests = Attempt().run("claude-code").requests
    assert [request.is_total for request in requests] == totals
    assert sum(request.usage.input_tokens for request in requests) == 2 * 1000
    assert sum(request.usage.output_tokens for request in requests) == 2 * 77


def test_codex_knows_every_setting_that_it_is_given(machine, monkeypatch):
    monkeypatch.setattr(codex, "_ARGUMENTS", (*codex._ARGUMENTS, "--strict-config"))
    context = Context("catalogue", servers=(SERVER,))
    assert Attempt().run("codex", context=context).outcome.status == "completed"
    monkeypatch.setitem(codex._SETTINGS, "features.no_such_feature", False)
    assert "no_such_feature" in Attempt().run("codex").outcome.error


def test_a_catalog_in_the_home_of_an_unknown_user_pauses_the_batch(machine):
    config = machine / "home/.codex/config.toml"
    config.write_text(f'model_catalog_json = "~nobody-at-all/m.json"\n{config.read_text()}')
    outcome = Attempt().run("codex").outcome
    assert (outcome.status, outcome.needs_user) == ("infra-error", True)


def test_without_its_log_codex_is_booked_by_its_total(machine):
    (request,) = play(machine, DONE).requests
    assert (request.model, request.usage) == ("a-model", Usage(500, 400, 0, 0, 30))
    assert request.is_total


def test_output_of_an_unknown_form_is_kept_and_costs_no_run(machine):
    noise = ["Warning", "[1]", '{"type": "item.completed"}', '{"type": "new"}', "\\377"]
    lines = "\n".join(f"printf '{line}\\n'" for line in noise)
    attempt = play(machine, f"{lines}\necho $OPENAI_API_KEY >&2\n{WRITE}\n{DONE}")
    assert attempt.outcome.status == "completed"
    raw = {event.text for event in attempt.events if event.kind == "raw"}
    assert raw >= {*noise[:-1], "\ufffd", "[redacted]"}


def test_a_program_that_fails_before_any_answer_pauses_the_batch(machine):
    outcome = play(machine, "echo unexpected argument >&2; exit 2").outcome
    assert (outcome.status, outcome.needs_user) == ("infra-error", True)
    assert "exit code 2.\nunexpected argument" in outcome.error


def test_changes_outside_the_solution_are_listed(machine):
    script = "echo 1 > package.json; echo > new.css; ln -sf nowhere src/fixtures/data.ts"
    outcome = play(machine, f"{script}\necho > .git/index\n{DONE}").outcome
    assert outcome.status == "no-output"
    assert outcome.changed_paths == ("new.css", "package.json", "src/fixtures/data.ts")


def test_links_are_never_followed(machine):
    write_files(machine / "home", {"private/page.tsx": b"private"})
    links = "ln -s ~/private src/task/folder; ln -s ~/private/page.tsx src/task/file.tsx"
    outcome = play(machine, f"{WRITE}\n{links}\n{DONE}", retain_at=machine / "kept").outcome
    assert (outcome.status, outcome.files) == ("agent-error", {"page.tsx": b"page\n"})
    assert "src/task/file.tsx, src/task/folder" in outcome.error
    assert [path.name for path in (machine / "kept/src/task").iterdir()] == ["page.tsx"]


def test_a_solution_folder_that_is_a_link_is_no_solution(machine):
    write_files(machine / "home", {"private/page.tsx": b"private"})
    swap = (
        "import os; os.rmdir('src/task'); os.symlink(os.path.expanduser('~/private'), 'src/task')"
    )
    outcome = play(machine, f'{sys.executable} -c "{swap}"\n{DONE}').outcome
    assert (outcome.status, outcome.changed_paths) == ("no-output", ("src/task",))
    assert (machine / "home/private/page.tsx").exists()


def test_what_is_over_the_limits_is_named_and_the_page_is_kept(machine):
    flood = (
        "import os; os.mkfifo('src/task/pipe'); os.mkdir('src/task/a'); "
        f"open('src/task/big', 'w').truncate({workspace.MAX_FILE_BYTES + 1}); "
        f"[open(f'src/task/a/{{n}}', 'w') for n in range({workspace.MAX_FILES})]"
    )
    outcome = play(machine, f'{WRITE}\n{sys.executable} -c "{flood}"\n{DONE}').outcome
    assert (outcome.status, len(outcome.files)) == ("agent-error", workspace.MAX_FILES)
    assert outcome.files["page.tsx"] == b"page\n"
    assert "src/task/big, src/task/pipe, src/task/a/99." in outcome.error


def test_codex_is_detected_first_and_a_missing_program_is_refused(machine):
    detected = []
    for name in ("codex", "claude", "gemini"):
        detected.append(detect_agent())
        (machine / "bin" / name).unlink()
    assert [*detected, detect_agent()] == ["codex", "claude-code", "gemini", None]
    with pytest.raises(UserError, match="npm install -g @openai/codex"):
        get_agent("codex").check(None, [])
    assert Attempt().run("codex").outcome.needs_user
    with pytest.raises(UserError, match="Did you mean 'claude-code'"):
        get_agent("claude")


@pytest.mark.parametrize("model", ["", "--help", "two words"])
def test_what_cannot_be_a_models_name_is_refused(machine, model):
    with pytest.raises(UserError, match="no model's name"):
        get_agent("claude-code").check(model, [])


@pytest.mark.parametrize(
    ("agent", "path", "content", "remedy"),
    [
        (
            "claude-code",
            ".claude/settings.json",
            json.dumps({"env": {"ANTHROPIC_AUTH_TOKEN": KEY}}),
            "export ANTHROPIC_AUTH_TOKEN",
        ),
        (
            "codex",
            ".codex/config.toml",
            f'model_provider = "p"\nmodel_providers.p.http_headers.X-Api-Key = "{KEY}"',
            "use env_key",
        ),
        ("codex", ".codex/config.toml", "model = ", "not a valid Codex configuration"),
        ("codex", ".codex/config.toml", "model = 2026-01-01", "not a valid Codex configuration"),
    ],
)
def test_settings_that_cannot_be_carried_over_are_refused(machine, agent, path, content, remedy):
    write_files(machine / "home", {path: content.encode()})
    with pytest.raises(UserError, match=remedy) as refusal:
        get_agent(agent).check(None, [])
    assert KEY not in str(refusal.value)
