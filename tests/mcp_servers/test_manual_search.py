"""Every command, flag, key and rule that Vektos has finds its page first."""

from dataclasses import fields, is_dataclass

import pytest

from vektos_pipeline.cli.main import COMMANDS, build_app
from vektos_pipeline.config import agents, contexts, prices, run
from vektos_pipeline.config.chat import ChatOptions
from vektos_pipeline.config.corpus import CorpusOptions
from vektos_pipeline.config.fixture import FixtureOptions
from vektos_pipeline.config.grade import GradeOptions
from vektos_pipeline.config.judge import JudgeOptions
from vektos_pipeline.config.scoring import Weights
from vektos_pipeline.config.settings import KEYS
from vektos_pipeline.config.system import SystemOptions
from vektos_pipeline.config.waivers import Waiver
from vektos_pipeline.graders.code.rules import RULES as CODE_RULES
from vektos_pipeline.graders.registry import built_in
from vektos_pipeline.mcp_servers.manual import bundled_manual
from vektos_pipeline.tasks.task_file import TaskFile

# The pages that explain each. A command that is not listed has a page of its own name.
COMMAND_PAGES = {
    "demo": "commands",
    "init": "your-system feedback",
    "doctor": "your-system",
    "task": "tasks",
    "run": "running",
    "import": "running",
    "regrade": "pipeline",
    "grade": "grading linting",
    "hook": "feedback",
    "report": "reports",
    "compare": "reports",
    "ui": "pipeline",
    "serve": "dashboard",
    "corpus": "search",
    "purge": "store",
}
SHARED_FLAGS = {
    "--store": "commands store",
    **dict.fromkeys(["--config", "--graders", "--yes"], "commands"),
}
TABLES = {
    "design_system": ("your-system", SystemOptions),
    "fixture": ("fixture", FixtureOptions),
    "context": ("contexts", contexts.OwnContext, contexts.ServerOptions),
    "conditions": ("agents", agents.Conditions),
    "command": ("agents", agents.Command),
    "prices": ("prices", prices.Price),
    "judge": ("judge", JudgeOptions),
    "weights": ("scoring", Weights),
    "waivers": ("scoring", Waiver),
    "grade": ("linting", GradeOptions),
    "chat": ("chat", ChatOptions),
    "corpus": ("search", CorpusOptions),
    "schedule": ("pipeline", run.Schedule),
}
KEY_PAGES = {"graders": "own-graders", "package_name": "your-system"}


def commands(group=None, words=()):
    for name, command in getattr(group or build_app(list(COMMANDS)), "commands", {}).items():
        yield (*words, name), command
        yield from commands(command, (*words, name))


def command_queries():
    for words, command in commands():
        pages = COMMAND_PAGES.get(words[0], words[0])
        yield words[0], pages
        yield f"vektos {' '.join(words)}", pages
        for flag in (flag for each in command.params for flag in each.opts + each.secondary_opts):
            if flag.startswith("--"):
                yield flag, SHARED_FLAGS.get(flag, pages)
                yield f"vektos {' '.join(words)} {flag}", f"{pages} {SHARED_FLAGS.get(flag, '')}"


def keys_of(kind):
    if is_dataclass(kind):
        return [field.name for field in fields(kind)]
    return [field.alias or name for name, field in kind.model_fields.items()]


def key_queries():
    yield from ((key, "tasks") for key in keys_of(TaskFile))
    for key in KEYS - set(TABLES):
        yield key, KEY_PAGES.get(key, "running")
    for table, (page, *kinds) in TABLES.items():
        yield from ((query, page) for query in (table, f"[{table}]", f"[[{table}]]"))
        for kind in kinds:
            for key in keys_of(kind):
                yield from ((query, page) for query in (key, f"{table}.{key}", f"[{table}] {key}"))


def rule_queries():
    for grader in (entry.grader for entry in built_in()):
        for rule in grader.rules:
            yield from ((query, "rules") for query in (rule.name, f"{grader.name}/{rule.name}"))
    for rules in CODE_RULES.values():
        yield from ((rule, "rules running-code") for rule in rules if not rule.endswith("…"))


def first(query):
    return next((hit.page.removesuffix(".md") for hit in bundled_manual().search(query, 1)), None)


def test_every_command_flag_key_and_rule_finds_its_page_first():
    # A bare word such as `model` is several things, and may find the page of any of them.
    wanted = {}
    for query, pages in (*command_queries(), *key_queries(), *rule_queries()):
        wanted.setdefault(query, set()).update(pages.split())
    assert len(wanted) > 500
    found = {query: first(query) for query in wanted}
    assert {query: page for query, page in found.items() if page not in wanted[query]} == {}


@pytest.mark.parametrize(
    ("query", "page"),
    [
        ("vektos.toml", "commands"),
        ("AGENTS.md", "contexts"),
        ("task.toml", "tasks"),
        ("VEKTOS_TOKEN", "dashboard"),
        ("$VEKTOS_DATABASE_URL", "store"),
        ("`--budget-usd=5`", "running"),
        ('daily_cap_usd = "lots"', "chat"),
        ("error: raw-color", "rules"),
        ("exit code", "commands"),
        ("resell", "prices"),
    ],
)
def test_names_are_found_as_people_type_and_paste_them(query, page):
    assert first(query) == page
