"""`[context]`: a team's instruction files and skills, and `[context.<name>]`, its own contexts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self
from urllib.parse import parse_qsl, urlsplit

from pydantic import field_validator, model_validator

from vektos_pipeline.config.file import ConfigFile, Key
from vektos_pipeline.config.validation import Section, validate
from vektos_pipeline.config.values import Text, Texts

NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")
NAME_RULE = "Use up to 40 letters, digits, - and _, starting with a letter or a digit."

_SECRET_NAME = r"[\w-]*(?:api[-_]?key|token|secret|password)|key|auth"
_SECRET_ARGUMENT = re.compile(
    rf"(?:^| )(?:--(?:{_SECRET_NAME})[= ]|(?:{_SECRET_NAME})=)[^\s$-]|\bBearer [^\s$]", re.I
)
_KEEP_SECRETS_OUT = (
    "and contexts are stored. Put it in an environment variable, and name that in `env`."
)


class ServerOptions(Section):
    command: Text | None = None
    args: Texts = ()
    url: Text | None = None
    env: Texts = ()
    tools: Texts = ()

    # These errors never repeat the value: it may be the secret.
    @field_validator("env", mode="before")
    @classmethod
    def _only_names(cls, value: object) -> object:
        names = [value] if isinstance(value, str) else value
        if not isinstance(names, list) or not all(str(name).isidentifier() for name in names):
            raise ValueError('list only the names of variables, as in env = ["FIGMA_TOKEN"].')
        return value

    @field_validator("args")
    @classmethod
    def _no_secret_argument(cls, args: tuple[str, ...]) -> tuple[str, ...]:
        if _SECRET_ARGUMENT.search(" ".join(args)):
            raise ValueError(f"this seems to hold a secret, {_KEEP_SECRETS_OUT}")
        return args

    @field_validator("url")
    @classmethod
    def _plain_url(cls, url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("should start with http:// or https://, and name a host.")
        keys = (key for key, _ in parse_qsl(parts.query))
        if "@" in parts.netloc or any(re.fullmatch(_SECRET_NAME, key, re.I) for key in keys):
            raise ValueError(
                "this seems to hold a secret, and contexts are stored. "
                "Reach the server through a `command` that reads it from the environment."
            )
        return url

    @model_validator(mode="after")
    def _one_transport(self) -> Self:
        if (self.command is None) == (self.url is None):
            raise ValueError("give either a `command` or a `url`.")
        if self.url and (self.args or self.env):
            raise ValueError("`args` and `env` go with a `command`, not with a `url`.")
        return self


class Guidance(Section):
    """None stands for the bundled system's own files."""

    agents_md: Texts | None = None
    skill_dirs: Texts | None = None


class OwnContext(Guidance):
    include: Texts = ()
    mcp_servers: dict[str, ServerOptions] = {}  # noqa: RUF012 (pydantic copies defaults)


@dataclass(frozen=True)
class ContextOptions:
    guidance: Guidance
    own: Mapping[str, OwnContext]


def read_contexts(config: ConfigFile) -> ContextOptions:
    table = config.data.get("context", {})
    if not isinstance(table, dict):
        raise config.error(("context",), "should be a table. To choose contexts, use `contexts`.")
    tables = {
        name: value
        for name, value in table.items()
        if isinstance(value, dict) and name not in Guidance.model_fields
    }
    rest = {key: value for key, value in table.items() if key not in tables}
    guidance = validate(config, Guidance, rest, ("context",))
    own = {name: validate(config, OwnContext, tables[name], ("context", name)) for name in tables}
    for name, context in own.items():
        _check_name(config, ("context", name))
        for server in context.mcp_servers:
            _check_name(config, ("context", name, "mcp_servers", server))
    return ContextOptions(guidance, own)


def _check_name(config: ConfigFile, key: Key) -> None:
    if not NAME.fullmatch(str(key[-1])):
        raise config.error(key, f"this cannot be a name. {NAME_RULE}")
