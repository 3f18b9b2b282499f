"""Checks the whole of vektos.toml, so that a mistake anywhere shows before anything is spent."""

from vektos_pipeline.config.agents import read_command, read_conditions
from vektos_pipeline.config.chat import read_chat
from vektos_pipeline.config.contexts import read_contexts
from vektos_pipeline.config.corpus import read_corpus
from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.fixture import read_fixture
from vektos_pipeline.config.grade import read_grade
from vektos_pipeline.config.judge import read_judge
from vektos_pipeline.config.prices import read_prices
from vektos_pipeline.config.run import RunOptions, read_run_options
from vektos_pipeline.config.scoring import read_weights
from vektos_pipeline.config.system import read_system
from vektos_pipeline.config.waivers import read_waivers
from vektos_pipeline.text import suggest

_SECTIONS = {
    "design_system": read_system,
    "fixture": read_fixture,
    "context": read_contexts,
    "conditions": read_conditions,
    "command": read_command,
    "prices": read_prices,
    "judge": read_judge,
    "weights": read_weights,
    "waivers": read_waivers,
    "grade": read_grade,
    "chat": read_chat,
    "corpus": read_corpus,
}
KEYS = frozenset({*RunOptions.model_fields, *_SECTIONS, "graders", "package_name"})


def check_config(config: ConfigFile) -> None:
    for key in config.data:
        if key not in KEYS:
            raise config.error((key,), f"there is no such option. {suggest(key, KEYS)}")
    read_run_options(config)
    for read in _SECTIONS.values():
        read(config)
