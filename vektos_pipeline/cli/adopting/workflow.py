"""`vektos init --ci`: a GitHub workflow that fits the project."""

import json
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import StrictUndefined, Template

from vektos_pipeline.config.contexts import read_contexts
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.run import read_run_options

WORKFLOW = ".github/workflows/vektos.yml"

_TEMPLATE = Path(__file__).with_name("workflow.yml.jinja")
_BUDGET_USD = 30
_INSTALL_COMMANDS = {
    "pnpm-lock.yaml": "npx --yes corepack pnpm install --frozen-lockfile",
    "yarn.lock": "npx --yes corepack yarn install",
    "bun.lock": "npx --yes bun install --frozen-lockfile",
    "bun.lockb": "npx --yes bun install --frozen-lockfile",
    "package-lock.json": "npm ci",
    "package.json": "npm install",
}


def repository_of(config: ConfigFile) -> Path:
    """GitHub reads workflows only at a repository's top."""
    root = config.root.resolve()
    return next((each for each in (root, *root.parents) if (each / ".git").exists()), root)


def render_workflow(config: ConfigFile) -> str:
    repository, options = repository_of(config), read_run_options(config)
    folder = config.root.resolve().relative_to(repository)
    guidance = read_contexts(config).guidance
    sources = (
        *(guidance.agents_md or ["AGENTS.md"]),
        *(guidance.skill_dirs or [".agents/skills", ".claude/skills"]),
    )
    # GitHub's own expressions have Jinja's usual brackets.
    template: Template = Template(
        _TEMPLATE.read_text(encoding="utf-8"),
        variable_start_string="<<",
        variable_end_string=">>",
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
    )
    return template.render(
        source=installed_from(),
        folder=folder.as_posix(),
        config=(folder / config.path.name).as_posix(),
        packages=_packages(repository, folder),
        guidance=[path.replace("\\", "/") for path in sources if not path.startswith("git:")],
        budget_usd=str(options.budget_usd or _BUDGET_USD),
        output=(folder / options.output_path).as_posix(),
    )


def installed_from() -> str | None:
    """The git address of this very Vektos, if it came from one. It is not on PyPI."""
    origin = json.loads(distribution("vektos").read_text("direct_url.json") or "{}")
    address = urlsplit(origin.get("url", ""))
    if "vcs_info" not in origin or address.scheme != "https" or "@" in address.netloc:
        return None
    return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"


def _packages(repository: Path, folder: Path) -> tuple[str, str] | None:
    """Where and how the project's packages are installed. The system may be one of them."""
    for name, command in _INSTALL_COMMANDS.items():
        for place in (folder, *folder.parents):
            if (repository / place / name).is_file():
                return place.as_posix(), command
    return None
