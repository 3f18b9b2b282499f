"""Serves Vektos's manual to an agent."""

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

from vektos_pipeline.mcp_servers.building import read_only_server
from vektos_pipeline.mcp_servers.manual import Manual, bundled_manual
from vektos_pipeline.text import suggest

MAX_HITS = 20


class Library:
    """The tools. Their docstrings are what an agent reads."""

    def __init__(self, manual: Manual) -> None:
        self._manual = manual

    def list_docs(self) -> str:
        """The pages of the Vektos manual, each with what it is about."""
        pages = self._manual.pages.values()
        return "\n".join(f"- {page.path}: {page.title}. {page.summary}" for page in pages)

    def search_docs(self, query: str, limit: int = 5) -> str:
        """The sections of the Vektos manual that best match some keywords."""
        if not 1 <= limit <= MAX_HITS:
            raise ToolError(f"The limit should be from 1 to {MAX_HITS}.")
        hits = self._manual.search(query, limit)
        found = "\n\n".join(f"## {hit.page}: {hit.heading}\n{hit.excerpt}" for hit in hits)
        return found or "Nothing matches. Try other words, or list_docs."

    def read_doc(self, page: str) -> str:
        """A whole page as Markdown, by its path, such as prices.md."""
        name = page.partition("#")[0].strip("/ ").lower().removeprefix("docs/").removesuffix(".md")
        if found := self._manual.pages.get(f"{name}.md"):
            return found.markdown
        raise ToolError(f"There is no page {page[:80]!r}. {suggest(page[:80], self._manual.pages)}")


def build_server() -> MCPServer:
    tools = Library(bundled_manual())
    return read_only_server(
        "vektos-docs",
        "The manual of Vektos, which benchmarks design-system context for coding agents.",
        [tools.list_docs, tools.search_docs, tools.read_doc],
    )
