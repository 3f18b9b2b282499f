import codecs
import sys
from dataclasses import replace

import pytest

from tests.contexts.conftest import ACME, SKILL
from vektos_pipeline.batches.inputs import Inputs
from vektos_pipeline.contexts.model import Context, Server
from vektos_pipeline.errors import UserError

SECRET = "figd_8Xk2pQ7vLm41"
SERVER = "[context.mine.mcp_servers.figma]\n"
PYTHON = f"command = '{sys.executable}'\n"


def test_the_bundled_system_brings_its_own_guidance_under_any_package_name(team):
    team.write({"AGENTS.md": "About another project"})
    bundled = replace(ACME, bundled=True)
    bare, agents_md, skill = team.resolve("bare", "agents-md", "skill", snapshot=bundled)
    assert bare == Context("bare")
    assert "Import components from `@acme/ui`" in agents_md.instructions["AGENTS.md"]
    assert not agents_md.skills
    assert skill.instructions == agents_md.instructions
    assert b"@vektos/ds" not in skill.skills["vektos-ds/SKILL.md"]


def test_checked_is_agents_md_with_feedback_and_older_contexts_keep_their_hashes(team):
    team.write({"AGENTS.md": "Use tokens."})
    toml = "[context]\nagents_md = 'AGENTS.md'\n[context.both]\ninclude = ['checked', 'ds-mcp']"
    plain, checked, both, served = team.resolve("agents-md", "checked", "both", "ds-mcp", toml=toml)
    assert checked == replace(plain, name="checked", checked=True)
    assert both.checked
    assert Inputs().add(served).startswith("ecf18576616cd2de089f10104361b7c5")


@pytest.mark.parametrize("folder", ["skills", "skills/acme", "./skills/acme/", "skills\\acme"])
def test_files_as_people_save_them_read_like_clean_ones(team, folder):
    team.write(
        {
            "AGENTS.md": "Use tokens.\r\n".encode("utf-16"),
            "skills/acme/skill.md": codecs.BOM_UTF8 + SKILL.replace("\n", "\r\n").encode(),
            "skills/acme/logo.png": b"\0\r\n",
            "skills/README.md": "Not a skill",
        }
    )
    toml = f"[context]\nagents_md = 'AGENTS.md'\nskill_dirs = ['{folder}']"
    (skill,) = team.resolve("skill", toml=toml)
    assert skill.instructions == {"AGENTS.md": "Use tokens.\n"}
    assert skill.skills == {"acme/SKILL.md": SKILL.encode(), "acme/logo.png": b"\0\r\n"}


def test_an_own_context_has_files_skills_and_servers_but_no_secret(team, monkeypatch):
    monkeypatch.setenv("FIGMA_TOKEN", SECRET)
    team.write({"a.md": "A", "acme/SKILL.md": SKILL, "tools/server.py": ""})
    toml = (
        "[context.mine]\ninclude = ['ds-mcp']\nagents_md = ['a.md']\nskill_dirs = ['acme']\n"
        f"{SERVER}{PYTHON}args = ['tools/server.py', 'tools', '--max-tokens', '9']\n"
        "env = ['FIGMA_TOKEN']\n"
        "[context.mine.mcp_servers.wiki]\nurl = 'http://127.0.0.1:1/mcp'\ntools = ['search']"
    )
    command = (sys.executable, str(team.root / "tools/server.py"), "tools", "--max-tokens", "9")
    servers = (
        Server("design-system"),
        Server("figma", command, env=("FIGMA_TOKEN",)),
        Server("wiki", url="http://127.0.0.1:1/mcp", tools=("search",)),
    )
    expected = Context("mine", {"a.md": "A"}, {"acme/SKILL.md": SKILL.encode()}, servers)
    assert team.resolve("mine", toml=toml) == [expected]


@pytest.mark.parametrize(
    "toml",
    [
        f"{SERVER}{PYTHON}env = {{ FIGMA_TOKEN = '{SECRET}' }}",
        f"{SERVER}{PYTHON}env = ['FIGMA_TOKEN={SECRET}']",
        f"{SERVER}{PYTHON}args = ['--figma-api-key={SECRET}']",
        f"{SERVER}{PYTHON}args = ['--token', '{SECRET}']",
        f"{SERVER}{PYTHON}args = '--token {SECRET}'",
        f"{SERVER}{PYTHON}args = ['--header', 'Authorization: Bearer {SECRET}']",
        f"{SERVER}url = 'http://me:{SECRET}@127.0.0.1/mcp'",
        f"{SERVER}url = 'http://127.0.0.1/mcp?access_token={SECRET}'",
    ],
)
def test_a_secret_in_the_configuration_is_refused_and_not_repeated(team, toml):
    with pytest.raises(UserError, match=r"vektos.toml:\d") as error:
        team.resolve("mine", toml=toml)
    assert SECRET not in str(error.value)


@pytest.mark.parametrize("spec", ["x=AGENTS.md", "x=acme", "mine"])
def test_a_key_from_the_environment_is_never_stored(team, monkeypatch, spec):
    monkeypatch.setenv("FIGMA_TOKEN", SECRET)
    team.write({"AGENTS.md": SECRET, "acme/SKILL.md": SKILL, "acme/run.sh": f"curl {SECRET}"})
    with pytest.raises(UserError, match="has a credential") as error:
        team.resolve(spec, toml=f"{SERVER}url = 'http://127.0.0.1/{SECRET}/mcp'")
    assert SECRET not in str(error.value)


@pytest.mark.parametrize(
    ("specs", "toml", "problem"),
    [
        (["agents-md"], "", "would be empty"),
        (["skill"], "[context]\nagents_md = 'a.md'", "no skill"),
        (["storybook-mcp"], "", "would be empty"),
        (["mine"], "[context.mine]", "vektos.toml:1: context.mine: it is empty"),
        (["mine"], "[context.mine]\ninclude = 'bare'", "it is empty"),
        (["x=blank.md"], "", "blank.md is empty"),
        (["x=a.md", "y=same.md"], "", "'x' and 'y' give an agent the same"),
        (["agents-md", "y=a.md"], "[context]\nagents_md = 'a.md'", "the same"),
        (["bare", "Bare"], "", "named twice"),
        (["agent-md"], "", "Did you mean 'agents-md'"),
        (["bare=a.md"], "", "built-in"),
        (["bare"], "[context.skill]\nagents_md = 'a.md'", "built-in"),
        (["a/b=a.md"], "", "cannot be a name"),
        (["x="], "", "name a file"),
        (["x=missing.md"], "", "does not exist"),
        (["x=binary.md"], "", "not text"),
        (["x=plain"], "", "would not be offered"),
        (["x=notes"], "", "has no SKILL.md"),
        (["agents-md"], "[context]\nagents_md = '../outside/AGENTS.md'", "toml:2: .* outside"),
        (["bare"], "[context]\nagent_md = 'a.md'", "Did you mean 'agents_md'"),
        (["bare"], "context = ['bare']", "use `contexts`"),
        (["mine"], SERVER, "either a `command` or a `url`"),
        (["mine"], f"{SERVER}command = 'no-such-program --stdio'", "no such program"),
        (["mine"], f"{SERVER}{PYTHON}env = ['NEVER_SET']", "NEVER_SET is not set"),
        (["mine"], f"{SERVER}url = 'localhost:6006'", "should start with http"),
    ],
)
def test_a_context_that_would_waste_money_is_refused(team, specs, toml, problem):
    team.write(
        {
            "a.md": "Use tokens.\n",
            "same.md": "\r\nUse tokens.  \r\n\r\n",
            "blank.md": " \n",
            "binary.md": b"\0\1",
            "plain/SKILL.md": "No front matter",
            "notes/today.md": "A note",
        }
    )
    with pytest.raises(UserError, match=problem):
        team.resolve(*specs, toml=toml)
