import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import httpx
import psutil
import pytest
from mcp import MCPError

from tests.support.mcp import session, vektos_mcp
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.contexts.model import Context, Server
from vektos_pipeline.contexts.resolving import resolve_contexts
from vektos_pipeline.contexts.serving import serve
from vektos_pipeline.errors import ToolUnavailable
from vektos_pipeline.systems.model import Component, DesignSystem, Snapshot
from vektos_pipeline.systems.snapshot import snapshot_system

NO_CONFIG = ConfigFile(Path("vektos.toml"))
CHIP = b"""import "left-out-package";
interface ChipProps {
  /** How loud it is. */
  tone?: "calm" | "loud";
}
export function Chip({ tone }: ChipProps) { return <span>{tone}</span>; }
"""
STORY = b"""import { Chip } from "@/ui/chip";
export default { title: "Chip", component: Chip };
export const Loud = { args: { tone: "loud" } };
"""
ACME = Snapshot(
    DesignSystem("acme", "tailwind", components=(Component("Chip", module="@/ui/chip"),)),
    {
        "system/ui/chip.tsx": CHIP,
        "system/stories/chip.stories.tsx": STORY,
        "system/vite.config.ts": b"throw new Error('not for us');",
    },
)


def served(name, snapshot):
    (context,) = resolve_contexts([name], NO_CONFIG, snapshot)
    return serve(context, snapshot)


def descendants():
    return set(psutil.Process().children(recursive=True))


def assert_ended(processes):
    def is_alive(process):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    assert processes
    assert list(filter(is_alive, psutil.wait_procs(processes, timeout=5)[1])) == []


def test_ds_mcp_serves_the_batch_s_system_and_leaves_no_file():
    with served("ds-mcp", ACME) as context, session(context.servers[0]) as client:
        assert "Import it from `@/ui/chip`" in client.text("get_components", names=["Chip"])
        assert client.tools == ["get_overview", "get_components", "get_tokens", "get_rules"]
    assert not Path(context.servers[0].command[-1]).exists()


def test_storybook_serves_only_its_docs_on_loopback_and_is_stopped():
    before = descendants()
    with served("storybook-mcp", snapshot_system(NO_CONFIG)) as context:
        (server,) = context.servers
        processes = descendants() - before
        sockets = [each for process in processes for each in process.net_connections()]
        assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
        assert httpx.post(server.url, headers={"Origin": "https://example.org"}).status_code == 403
        with session(server) as client:
            assert client.tools == ["docs-list", "docs-show"]
            assert "npx" not in client.client.instructions
            assert "Button (components-button)" in client.text("docs-list")
            button = client.text("docs-show", id="components-button")
            assert '"secondary" | "ghost"' in button
            assert "from '@vektos/ds'" in button
            assert " marginTop: " not in button, "a layout prop is not required"
            assert "At most one `primary`" in client.text("docs-show", id="rules-actions--docs")
            with pytest.raises(MCPError, match="Only docs-list and docs-show"):
                client.result("stories-preview")
    assert_ended(processes)


def test_storybook_serves_a_team_s_own_stories():
    with served("storybook-mcp", ACME) as context, session(context.servers[0]) as client:
        chip = client.text("docs-show", id="chip")
    assert "How loud it is." in chip
    assert '<Chip tone="loud"' in chip


def test_stories_that_storybook_cannot_read_are_no_context():
    broken = replace(ACME, files={"system/chip.stories.tsx": b"export default {"})
    before = descendants()
    with (
        pytest.raises(ToolUnavailable, match=r"chip\.stories\.tsx"),
        served("storybook-mcp", broken),
    ):
        pass
    assert descendants() == before


def test_storybook_ends_when_vektos_is_killed():
    script = (
        f"from {__name__} import *\n"
        "with served('storybook-mcp', ACME): print('up', flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", script], cwd=root, **pipes) as vektos:
        assert vektos.stdout.readline() == b"up\n"
        processes = psutil.Process(vektos.pid).children(recursive=True)
        project = Path(processes[0].cwd())
        vektos.kill()
    assert_ended(processes)
    assert not project.exists()


def test_a_dead_server_is_explained_without_its_secret(monkeypatch):
    monkeypatch.setenv("WIKI_ACCESS", "hunter-2-hunter-2")
    script = "import os, sys; sys.exit('refused ' + os.environ['WIKI_ACCESS'])"
    server = Server("wiki", (sys.executable, "-c", script), env=("WIKI_ACCESS",))
    with (
        pytest.raises(ToolUnavailable, match=r"(?s)'wiki' does not answer.*refused \[redacted\]"),
        serve(Context("mine", servers=(server,)), ACME),
    ):
        pass


def test_a_tool_that_the_server_lacks_is_named():
    context = Context("mine", servers=(replace(vektos_mcp("docs"), tools=("read_docs",)),))
    with pytest.raises(ToolUnavailable, match="Did you mean 'read_doc'"), serve(context, ACME):
        pass
