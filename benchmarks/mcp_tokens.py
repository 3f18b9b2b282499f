"""Counts the calls and tokens that it takes to learn a task's needs from each MCP server.

    python -m benchmarks.mcp_tokens

A task needs the components that its reference solution imports, and the usage rules. Each server
is asked for those in the fewest calls that it allows.
"""

import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import anyio
from mcp import Client
from mcp.types import TextContent

from vektos_pipeline.agents.litellm_client import load_litellm
from vektos_pipeline.batches.matrix import FINTECH_TASKS
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.contexts.connecting import client_for, list_tools
from vektos_pipeline.contexts.model import Server
from vektos_pipeline.contexts.resolving import resolve_contexts
from vektos_pipeline.contexts.serving import serve
from vektos_pipeline.systems.model import DesignSystem
from vektos_pipeline.systems.snapshot import snapshot_system
from vektos_pipeline.tasks.loading import load_tasks
from vektos_pipeline.tasks.model import Task


@dataclass
class Bill:
    """What one client was sent."""

    client: Client
    calls: int = 0
    tokens: int = 0

    async def open(self) -> None:
        self.tokens += count_tokens(self.client.instructions or "")
        for tool in await list_tools(self.client):
            self.tokens += count_tokens(
                json.dumps([tool.name, tool.description, tool.input_schema])
            )

    async def call(self, tool: str, **arguments: object) -> str:
        result = await self.client.call_tool(tool, arguments)
        text = "\n".join(block.text for block in result.content if isinstance(block, TextContent))
        if result.is_error:
            raise RuntimeError(f"{tool} {arguments}: {text}")
        self.calls += 1
        self.tokens += count_tokens(f"{tool} {json.dumps(arguments)}\n{text}")
        return text


def count_tokens(text: str) -> int:
    return len(load_litellm().encoding.encode(text))


def components_of(task: Task, system: DesignSystem) -> list[str]:
    source = "\n".join(task.reference.values())
    return [each.name for each in system.components if re.search(rf"<{each.name}\b", source)]


async def ask_storybook(bill: Bill, components: list[str]) -> None:
    listing = await bill.call("docs-list")
    ids = dict(re.findall(r"^- (.+?) \(([\w-]+)\)", listing, re.M))
    for name in [*components, *(title for title in ids if title.startswith("Rules/"))]:
        await bill.call("docs-show", id=ids[name])


async def ask_ours(bill: Bill, components: list[str]) -> None:
    await bill.call("get_overview")
    await bill.call("get_components", names=components)
    await bill.call("get_rules")


async def measure(storybook: Server, ours: Server, components: list[str]) -> list[int]:
    async with client_for(storybook, sys.stderr) as one, client_for(ours, sys.stderr) as other:
        theirs, mine = Bill(one), Bill(other)
        await theirs.open()
        await ask_storybook(theirs, components)
        await mine.open()
        await ask_ours(mine, components)
        same_ground = [theirs.calls, theirs.tokens, mine.calls, mine.tokens]
        await mine.call("get_tokens")
    return [len(components), *same_ground, mine.calls, mine.tokens]


def main() -> None:
    config = ConfigFile(Path("vektos.toml"))
    snapshot, tasks = snapshot_system(config), load_tasks()
    storybook, ours = resolve_contexts(["storybook-mcp", "ds-mcp"], config, snapshot)
    with serve(storybook, snapshot) as storybook, serve(ours, snapshot) as ours:
        servers = (*storybook.servers, *ours.servers)
        rows = {
            f"`{name}`": anyio.run(measure, *servers, components_of(tasks[name], snapshot.system))
            for name in FINTECH_TASKS
        }
    rows["All five"] = [sum(column) for column in zip(*rows.values(), strict=True)]
    print("| Task | Components | Storybook | `ds-mcp` | `ds-mcp` with the design tokens |")
    print("|---|---|---|---|---|")
    for name, (components, calls, tokens, *own) in rows.items():
        cells = [f"{n} calls, {t:,} tokens ({t / tokens:.0%})" for n, t in (own[:2], own[2:])]
        print(f"| {name} | {components} | {calls} calls, {tokens:,} tokens | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
