"""`[conditions]`, under which every agent works, and `[command]`, a program of the team's."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from vektos_pipeline.config.file import ConfigFile
from vektos_pipeline.config.validation import Section, section
from vektos_pipeline.config.values import AnyCase, OneOrMore, Text

Effort = Annotated[Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"], AnyCase]
TokenCount = Annotated[int, Field(ge=1, le=100_000_000, strict=True)]


def _matching(pattern: str, what: str) -> AfterValidator:
    def check(value: str) -> str:
        if not re.fullmatch(pattern, value):
            raise ValueError(f"should be {what}, but is {value[:80]!r}.")
        return value

    return AfterValidator(check)


CommandStart = Annotated[
    Text,
    _matching(r"\w[\w.+-]*( [\w./:@=+-]+)*", 'the first words of a command, such as "npx tsc"'),
]
InnerPath = Annotated[
    Text, _matching(r"\.?\w[\w.-]*(/\.?\w[\w.-]*)*", 'a path inside the project, with no ".."')
]


class Conditions(Section):
    reasoning_effort: Effort | None = None
    max_output_tokens: TokenCount | None = None
    context_window: TokenCount | None = None
    allowed_commands: Annotated[tuple[CommandStart, ...], OneOrMore] = ("tsc", "npx tsc")


class Command(Section):
    run: Annotated[tuple[Text, ...], Field(min_length=1)]
    instructions_file: InnerPath = "AGENTS.md"
    skills_folder: InnerPath = ".agents/skills"


class AgentSettings(Conditions):
    """All that vektos.toml says of how agents work. A batch keeps what it was planned with."""

    command: Command | None = None


def read_conditions(config: ConfigFile) -> Conditions:
    return section(config, "conditions", Conditions)


def read_command(config: ConfigFile) -> Command | None:
    """With each word that starts with `./` or `../` made absolute: it runs in another folder."""
    if "command" not in config.data:
        return None
    command = section(config, "command", Command)
    run = (str(config.locate(w)) if w.startswith(("./", "../")) else w for w in command.run)
    return command.model_copy(update={"run": tuple(run)})


def read_agent_settings(config: ConfigFile) -> AgentSettings:
    return AgentSettings(**dict(read_conditions(config)), command=read_command(config))
